// Moodle's answer to a commit proves little. When its request fails it tries a beacon and answers
// "true", and it never sends a value twice, whether or not the first one arrived.
import type { Platform } from './platform.js';
import { decoysFor, type Values } from './values.js';

const RESEND_MS = 15_000;
const TIMEOUT_MS = 10_000;

/** The page comes from the platform's own server, so any answer to it shows that the line is up. */
const ping = (): Promise<boolean> =>
  fetch(location.href, {
    method: 'HEAD',
    cache: 'no-store',
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** Gets values to a platform, and goes on trying for as long as the page is open. */
export class Delivery {
  /** The last value under each name, and the names that no commit has taken yet. */
  private readonly latest: Record<string, string> = {};
  private readonly waiting = new Set<string>();
  /** The names that a platform must take. It is free to refuse the others. */
  private readonly required = new Set<string>();
  private isRefused = false;
  private checks = 0;
  private failures = 0;
  private isFailing = false;
  /** An app may play a package from its own files. No ping ever works there, and none is needed. */
  private isPingable = false;
  private timer: number | undefined;
  private readonly open = new AbortController();

  constructor(
    private readonly platform: Platform,
    private readonly onChange: () => void,
  ) {
    void this.isReachable();
    addEventListener('online', () => this.retry(), { signal: this.open.signal });
  }

  get status(): 'saved' | 'saving' | 'unsaved' {
    if (this.isFailing) return 'unsaved';
    return this.checks > 0 ? 'saving' : 'saved';
  }

  /** Gives the platform values for its next commit. */
  set(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      this.latest[name] = value;
      this.waiting.add(name);
      if (!this.platform.set({ [name]: value }) && this.required.has(name)) this.isRefused = true;
    }
  }

  /** Commits all that is waiting, with values that the platform must take. */
  commit(values: Values): void {
    this.required.clear();
    for (const name of Object.keys(values)) this.required.add(name);
    this.set(values);
    this.send();
  }

  close(): void {
    this.open.abort();
    clearTimeout(this.timer);
  }

  private send(): void {
    const { failures, isRefused } = this;
    const names = [...this.waiting];
    this.waiting.clear();
    this.isRefused = false;
    if (!this.platform.commit() || isRefused || (this.isPingable && !navigator.onLine)) {
      this.fail(names);
      return;
    }
    this.checks++;
    void this.isReachable().then((hasArrived) => {
      this.checks--;
      if (this.open.signal.aborted) return;
      if (!hasArrived) this.fail(names);
      else if (failures === this.failures) this.isFailing = false;
      this.onChange();
    });
  }

  private async isReachable(): Promise<boolean> {
    const hasAnswered = await ping();
    this.isPingable ||= hasAnswered;
    return hasAnswered || !this.isPingable;
  }

  /**
   * Commits decoys now, while the line is down, so that the next commit has the real values again.
   * That may be the one on leaving, when two in a row could arrive in either order.
   */
  private fail(names: readonly string[]): void {
    const lost = new Set([...names, ...this.waiting]);
    const values = Object.fromEntries(
      Object.entries(this.latest).filter(([name]) => lost.has(name)),
    );
    this.platform.set(decoysFor(values));
    this.platform.commit();
    this.set(values);
    this.failures++;
    this.isFailing = true;
    this.retryLater();
  }

  private retryLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), RESEND_MS);
  }

  private retry(): void {
    if (!this.isFailing) return;
    // From a hidden tab Moodle sends only beacons, whose fate nobody hears.
    if (document.hidden) this.retryLater();
    else this.send();
  }
}
