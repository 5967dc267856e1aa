import { RecreoError, type RecreoErrorCode } from './error.js';

/** A value as an error message shows it: short, whatever it is. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function fieldError(
  code: RecreoErrorCode,
  field: string,
  expected: string,
  value: unknown,
): RecreoError {
  return new RecreoError(code, `${field}: expected ${expected}, got ${show(value)}`);
}

/** Throws unless `holds`. For what a schema cannot say: how the fields of a value must agree. */
export type Ensure = (holds: boolean, field: string, expected: string, value: unknown) => void;

export const ensuring =
  (code: RecreoErrorCode, subject: string): Ensure =>
  (holds, field, expected, value) => {
    if (!holds) throw fieldError(code, `${subject}.${field}`, expected, value);
  };

/** Refuses stored data from a later release by name, so that a caller can leave it intact. */
export function refuseNewer(json: unknown, format: number, subject: string): void {
  const found = (json as { format?: unknown } | null | undefined)?.format;
  if (typeof found === 'number' && found > format) {
    throw fieldError('newer-format', `${subject}.format`, `${format} or older`, found);
  }
}

/** Runs a game's own parser on one field, and says where in the whole its error lies. */
export function within<Value>(code: RecreoErrorCode, place: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (cause) {
    if (!(cause instanceof RecreoError)) throw cause;
    throw new RecreoError(code, `${place}.${cause.message}`, { cause });
  }
}
