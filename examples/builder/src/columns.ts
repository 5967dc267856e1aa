import type { WordListColumns } from '@recreo/core/word-list';

export const ROLES = ['word', 'clue', 'theme'] as const;
export type Role = (typeof ROLES)[number];

/** The first rows of a table that the reader cannot tell, and what its author has said of it. */
export interface Question {
  readonly rows: readonly (readonly string[])[];
  /** By column. */
  readonly roles: readonly (Role | undefined)[];
  readonly hasHeader: boolean;
}

/** The answers last for as long as the table starts with the same row. */
export function questionAbout(rows: Question['rows'], last: Question | null): Question {
  const isSameTable = last !== null && JSON.stringify(last.rows[0]) === JSON.stringify(rows[0]);
  const width = Math.max(...rows.map((cells) => cells.length));
  const roles = Array.from({ length: width }, (_, place) =>
    isSameTable ? last.roles[place] : undefined,
  );
  return { rows, roles, hasHeader: isSameTable && last.hasHeader };
}

/** A role that one column takes is taken from any other. */
export const withRole = (question: Question, column: number, role: Role | undefined): Question => ({
  ...question,
  roles: question.roles.map((held, place) => {
    if (place === column) return role;
    return held === role ? undefined : held;
  }),
});

/** The answer as the reader takes it, or `undefined` until the words have a column. */
export function columnsOf({ rows, roles, hasHeader }: Question): WordListColumns | undefined {
  // Only a name tells the reader that the first row is a header, and a repeated one is no use.
  const names = hasHeader ? (rows[0] ?? []).map((name) => name.toLowerCase()) : [];
  const [word = null, clue = null, theme = null] = ROLES.map((role) => {
    const place = roles.indexOf(role);
    const name = names[place];
    if (place < 0) return null;
    return name && names.indexOf(name) === place ? name : place;
  });
  return word === null ? undefined : { word, clue, theme };
}
