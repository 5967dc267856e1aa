// What options and stored data are checked with. A validation library would be a quarter of a
// game's size. Schemas are built by functions, so that a bundler drops those that it does not use.
import type { RecreoErrorCode } from './error.js';
import { mistake, show } from './mistake.js';

/** The longest duration that an option takes: a day. */
export const MAX_DURATION_MS: number = 86_400_000;
/** The longest word, phrase, name or seed, in UTF-16 units. */
export const MAX_TEXT = 200;

/** Gives a clean copy of `value`, or throws an error that names the first field at fault. */
export type Schema<Value> = (value: unknown, code: RecreoErrorCode, field: string) => Value;

/** A schema for each field of an object. */
export type Fields<Shape> = { readonly [Key in keyof Shape]: Schema<Shape[Key]> };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Takes the values that pass a test, as they are. */
export const satisfying =
  <Value>(expected: string, test: (value: unknown) => boolean): Schema<Value> =>
  (value, code, field) => {
    if (test(value)) return value as Value;
    throw mistake(code, field, expected, value);
  };

/** For a field that something else checks. */
export const anything: Schema<unknown> = (value) => value;

export const flag = (): Schema<boolean> =>
  satisfying('true or false', (value) => typeof value === 'boolean');

export const callback = <Fn>(): Schema<Fn> =>
  satisfying('a function', (value) => typeof value === 'function');

export const oneOf = <const Value>(values: readonly Value[]): Schema<Value> =>
  satisfying(values.map(show).join(' or '), (value) => values.includes(value as Value));

function range(min: number, max: number): string {
  if (max < Number.MAX_SAFE_INTEGER) return ` (${min} to ${max})`;
  return min < 0 ? '' : ` (${min} or more)`;
}

const sized = <Value>(
  kind: string,
  measure: (value: unknown) => unknown,
  min: number,
  max: number,
): Schema<Value> =>
  satisfying(kind + range(min, max), (value) => {
    const size = measure(value) as number;
    return Number.isInteger(size) && size >= min && size <= max;
  });

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> =>
  sized('a whole number', (value) => value, min, max);

export const text = (min = 0, max = MAX_TEXT): Schema<string> =>
  sized('a text', (value) => typeof value === 'string' && value.length, min, max);

/** The length is checked first, so that a huge list is refused without being read. */
export function list<Item>(item: Schema<Item>, min: number, max: number): Schema<Item[]> {
  const items = sized<unknown[]>(
    'a list',
    (value) => Array.isArray(value) && value.length,
    min,
    max,
  );
  // Spreading turns the holes of a sparse list, which `map` would skip, into `undefined`.
  return (value, code, field) =>
    [...items(value, code, field)].map((each, index) => item(each, code, `${field}.${index}`));
}

export const nullable =
  <Value>(schema: Schema<Value>): Schema<Value | null> =>
  (value, code, field) =>
    value === null ? null : schema(value, code, field);

export const optional =
  <Value>(schema: Schema<Value>): Schema<Value | undefined> =>
  (value, code, field) =>
    value === undefined ? undefined : schema(value, code, field);

/** A field that is `true` or absent, so that a state which never sets it keeps its digest. */
export const trueOrAbsent = (): Schema<true | undefined> => optional(oneOf([true]));

/** The default goes through the schema too, which fills in the defaults of its own fields. */
export const defaulted =
  <Value>(schema: Schema<Value>, fallback: unknown): Schema<Value> =>
  (value = fallback, code, field) =>
    schema(value, code, field);

/** Leaves out the fields that it does not know, and those that are `undefined`. */
export function object<Shape>(fields: Fields<Shape>): Schema<Shape> {
  const anyObject = satisfying<Shape>('an object', isRecord);
  return (value, code, field) => {
    const given = anyObject(value, code, field);
    const copy = {} as Shape;
    for (const key in fields) {
      const clean = fields[key](given[key], code, `${field}.${key}`);
      if (clean !== undefined) copy[key] = clean;
    }
    return copy;
  };
}

/** Refuses the fields that it does not know, so that a mistyped option does not pass unseen. */
export const strictObject =
  <Shape>(fields: Fields<Shape>): Schema<Shape> =>
  (value, code, field) => {
    const copy = object(fields)(value, code, field);
    for (const [key, given] of Object.entries(value as object)) {
      if (Object.hasOwn(fields, key)) continue;
      throw mistake(code, `${field}.${key.slice(0, 40)}`, 'no such field', given);
    }
    return copy;
  };

type Tagged<Shapes> = { [Type in keyof Shapes]: { type: Type } & Shapes[Type] }[keyof Shapes];

/** An object whose `type` says which other fields it has. */
export function tagged<Shapes>(fields: {
  readonly [Type in keyof Shapes]: Fields<Shapes[Type]>;
}): Schema<Tagged<Shapes>> {
  const head = object({ type: oneOf(Object.keys(fields)) });
  const schemas = Object.fromEntries(
    Object.entries<object>(fields).map(([type, rest]) => [
      type,
      object({ type: anything, ...rest }),
    ]),
  );
  return (value, code, field) =>
    schemas[head(value, code, field).type]?.(value, code, field) as Tagged<Shapes>;
}
