/** Reads one field of a stored value, which may be anything. What it cannot use becomes a default. */
export type Field<Value> = (stored: unknown) => Value;

export type Fields<Shape> = { readonly [Name in keyof Shape]: Field<Shape[Name]> };

type Loose = Readonly<Record<string, unknown>>;

/** The first choice is the default. */
export const oneOf =
  <Choice>(choices: readonly [Choice, ...Choice[]]): Field<Choice> =>
  (stored) =>
    choices.find((choice) => choice === stored) ?? choices[0];

export const flag: Field<boolean> = (stored) => stored === true;

export const fieldsOf = (stored: unknown): Loose => Object(stored) as Loose;

/** A broken item is left out, and the rest are kept. */
export const listOf =
  <Item>(isItem: (item: Loose) => boolean): Field<readonly Item[]> =>
  (stored) =>
    Array.isArray(stored) ? (stored.filter((item) => isItem(fieldsOf(item))) as Item[]) : [];
