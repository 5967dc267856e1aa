import { orUndefined } from '../../or-undefined.js';

/** The part of SCORM 1.2's API that is used. Its answers are text by the standard, if not always. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): string | number | null | undefined;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

export const ancestorsOf = (frame: Window): Window[] =>
  frame.parent === frame ? [frame] : [frame, ...ancestorsOf(frame.parent)];

/**
 * The standard puts the API in a parent frame, or in the window that opened one, or its parents.
 * A window of another origin throws when it is read.
 */
function findApi(): Api | undefined {
  const frames = ancestorsOf(window);
  const openers = frames.flatMap(
    ({ opener }) => orUndefined(() => ancestorsOf(opener as Window)) ?? [],
  );
  return [...frames, ...openers]
    .map((frame) => orUndefined(() => (frame as { API?: Partial<Api> }).API))
    .find((api): api is Api => orUndefined(() => typeof api?.LMSInitialize) === 'function');
}

const succeeds = (call: () => unknown): boolean => String(orUndefined(call)) === 'true';

/** A session with a learning platform. No call throws: each says whether it was taken. */
export class Platform {
  private constructor(private readonly api: Api) {}

  /** `null` if there is no platform, or it refuses. */
  static connect(): Platform | null {
    const api = findApi();
    if (!api) return null;
    const platform = new Platform(api);
    // A session that an earlier page left open cannot be begun again, but it answers.
    const isOpen = succeeds(() => api.LMSInitialize('')) || platform.get('cmi.core.lesson_status');
    return isOpen ? platform : null;
  }

  get(name: string): string {
    return String(orUndefined(() => this.api.LMSGetValue(name)) ?? '');
  }

  /** Sets each value, in order, and says whether all were taken. */
  set(values: Readonly<Record<string, string>>): boolean {
    return Object.entries(values)
      .map(([name, value]) => succeeds(() => this.api.LMSSetValue(name, value)))
      .every(Boolean);
  }

  commit(): boolean {
    return succeeds(() => this.api.LMSCommit(''));
  }

  finish(): void {
    orUndefined(() => this.api.LMSFinish(''));
  }
}
