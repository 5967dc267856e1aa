// What options and stored data are checked with. A validation library would be a quarter of a
// game's size. Schemas are built by functions, so that a bundler drops those that it does not use.
import type { RecreoErrorCode } from './error.js';
import { fieldError, show } from './field-error.js';

/** The longest duration that an option takes: a day. */
export const MAX_DURATION_MS: number = 86_400_000;
/** The longest word, phrase, name or seed, in UTF-16 units. */
export const MAX_STRING_LENGTH = 200;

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
    throw fieldError(code, field, expected, value);
  };

/** For a field that something else checks. */
export const anything: Schema<unknown> = (value) => value;

export const boolean = (): Schema<boolean> =>
  satisfying('true or false', (value) => typeof value === 'boolean');

export const callback = <Fn>(): Schema<Fn> =>
  satisfying('a function', (value) => typeof value === 'function');

export const oneOf = <const Value>(values: readonly Value[]): Schema<Value> =>
  satisfying(values.map(show).join(' or '), (value) => values.includes(value as Value));

function range(min: number, max: number): string {
  if (max < Number.MAX_SAFE_INTEGER) return ` (${min} to ${max})`;
  return min < 0 ? '' : ` (${min} or more)`;
}

export const integer =
  (min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> =>
  (value, code, field) => {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max)
      return value;
    throw fieldError(code, field, `an integer${range(min, max)}`, value);
  };

export const string =
  (min = 0, max = MAX_STRING_LENGTH): Schema<string> =>
  (value, code, field) => {
    if (typeof value === 'string' && value.length >= min && value.length <= max) return value;
    throw fieldError(code, field, `a string${range(min, max)}`, value);
  };

/** The length is checked first, so that a huge list is refused without being read. */
export const list =
  <Item>(item: Schema<Item>, min: number, max: number): Schema<Item[]> =>
  (value, code, field) => {
    if (!Array.isArray(value) || value.length < min || value.length > max)
      throw fieldError(code, field, `a list${range(min, max)}`, value);
    const copy: Item[] = [];
    try {
      for (const each of value) copy.push(item(each, code, field));
    } catch (error) {
      // Only an item at fault needs its own name, so it is checked once more, under that.
      item(value[copy.length], code, `${field}.${copy.length}`);
      throw error;
    }
    return copy;
  };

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
  const checks = Object.entries<Schema<unknown>>(fields).map(([key, check]) => ({
    key,
    check,
    suffix: `.${key}`,
  }));
  return (value, code, field) => {
    if (!isRecord(value)) throw fieldError(code, field, 'an object', value);
    const copy: Record<string, unknown> = {};
    for (const { key, check, suffix } of checks) {
      const clean = check(value[key], code, field + suffix);
      if (clean !== undefined) copy[key] = clean;
    }
    return copy as Shape;
  };
}

/** Refuses the fields that it does not know, so that a mistyped option does not pass unseen. */
export function strictObject<Shape>(fields: Fields<Shape>): Schema<Shape> {
  const known = object(fields);
  return (value, code, field) => {
    const copy = known(value, code, field);
    for (const [key, given] of Object.entries(value as object)) {
      if (Object.hasOwn(fields, key)) continue;
      throw fieldError(code, `${field}.${key.slice(0, 40)}`, 'no such field', given);
    }
    return copy;
  };
}

type Tagged<Shapes> = { [Type in keyof Shapes]: { type: Type } & Shapes[Type] }[keyof Shapes];

/** An object whose `type` says which other fields it has. */
export function tagged<Shapes>(fields: {
  readonly [Type in keyof Shapes]: Fields<Shapes[Type]>;
}): Schema<Tagged<Shapes>> {
  const head = object({ type: oneOf(Object.keys(fields)) });
  const schemas = new Map<unknown, Schema<unknown>>(
    Object.entries<object>(fields).map(([type, rest]) => [
      type,
      object({ type: anything, ...rest }),
    ]),
  );
  // `head` words the error for a value that has no known type.
  return (value, code, field) =>
    ((isRecord(value) ? schemas.get(value.type) : undefined) ?? head)(
      value,
      code,
      field,
    ) as Tagged<Shapes>;
}
