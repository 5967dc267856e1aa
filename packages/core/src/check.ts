import * as v from 'valibot';
import { RecreoError, type RecreoErrorCode } from './error.js';

/** No single duration may pass a day. */
export const MAX_MS = 86_400_000;
/** The longest word, phrase, name or seed, in UTF-16 units. */
export const MAX_TEXT = 200;

// Schemas are built by functions, so that a bundler can drop those of the games it does not use.
const range = (min: number, max: number): string => {
  if (max < Number.MAX_SAFE_INTEGER) return ` (${min} to ${max})`;
  return min > Number.MIN_SAFE_INTEGER ? ` (${min} or more)` : '';
};

/** One test says all that was expected, and ships less code than a pipe of several. */
const sized = <Value>(
  kind: string,
  measure: (value: unknown) => unknown,
  min: number,
  max: number,
): v.GenericSchema<Value> =>
  v.custom<Value>(
    (value) => {
      const size = measure(value) as number;
      return Number.isInteger(size) && size >= min && size <= max;
    },
    kind + range(min, max),
  );

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  sized('a whole number', (value) => value, min, max);

export const text = (min = 0, max = MAX_TEXT): v.GenericSchema<string> =>
  sized('a text', (value) => typeof value === 'string' && value.length, min, max);

export const list = <Input, Output>(
  item: v.GenericSchema<Input, Output>,
  min: number,
  max: number,
): v.GenericSchema<unknown, Output[]> =>
  // The length is checked first, so that a huge list is refused without being read.
  v.pipe(
    sized<unknown[]>('a list', (value) => Array.isArray(value) && value.length, min, max),
    v.array(item) as v.GenericSchema<unknown[], Output[]>,
  );

/** The fields of an object's schema, where each may be left out and then has a default. */
export type Entries<Shape> = {
  [Key in keyof Shape]: v.OptionalSchema<v.GenericSchema<unknown, Shape[Key]>, object | Shape[Key]>;
};

export const callback = <Fn>(): v.GenericSchema<Fn> =>
  v.custom<Fn>((value) => typeof value === 'function', 'a function');

/** A value as an error message shows it: short, whatever it is. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function mistake(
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
    if (!holds) throw mistake(code, `${subject}.${field}`, expected, value);
  };

function expectation({ type, expected, message }: v.BaseIssue<unknown>): string {
  if (type === 'custom') return message;
  if (expected === 'never') return 'no such field';
  return expected ?? message;
}

/** Gives a clean copy of `value`, or throws an error that names the first field at fault. */
export function check<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  code: RecreoErrorCode,
  subject: string,
): Output {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = [subject, ...(issue.path ?? []).map(({ key }) => String(key).slice(0, 40))];
  const last = issue.path?.at(-1);
  const missing = last?.origin === 'key' && last.value === undefined;
  throw mistake(
    code,
    field.join('.'),
    missing ? 'a value' : expectation(issue),
    last ? last.value : value,
  );
}

/** Refuses stored data from a later release by name, so that a caller can leave it intact. */
export function refuseNewer(json: unknown, format: number, subject: string): void {
  const found = (json as { format?: unknown } | null | undefined)?.format;
  if (typeof found === 'number' && found > format) {
    throw mistake('newer-format', `${subject}.format`, `${format} or older`, found);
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
