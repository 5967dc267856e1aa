/** Reads one field of a stored value, which may be anything. What it cannot use becomes a default. */
export type Field<Value> = (stored: unknown) => Value;

/** A reader for each field of a stored value. */
export type Fields<Shape> = { readonly [Name in keyof Shape]: Field<Shape[Name]> };

/**
 * Any value as an object whose fields can be asked for.
 *
 * @example
 * ```ts
 * import { fieldsOf } from '@recreo/core/local';
 *
 * fieldsOf(null).muted; // undefined
 * ```
 */
export const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> =>
  Object(value) as Record<string, unknown>;

/** The usual readers of a field. */
export const field = {
  /** True only if it was stored as true. */
  flag: (stored: unknown): boolean => stored === true,
  /** The default is `''`. */
  text: (stored: unknown): string => (typeof stored === 'string' ? stored : ''),
  /** The first choice is the default. */
  oneOf:
    <Choice>(choices: readonly [Choice, ...Choice[]]): Field<Choice> =>
    (stored) =>
      choices.find((choice) => choice === stored) ?? choices[0],
  /** A broken item is left out, and the rest are kept. */
  listOf:
    <Item>(isItem: (item: Readonly<Record<string, unknown>>) => boolean): Field<readonly Item[]> =>
    (stored) =>
      Array.isArray(stored) ? (stored.filter((item) => isItem(fieldsOf(item))) as Item[]) : [],
};

export const texts: Field<readonly string[]> = (stored) =>
  Array.isArray(stored) ? stored.filter((item) => typeof item === 'string') : [];
