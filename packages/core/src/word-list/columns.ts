import { lowerCase } from '../letters.js';
import { fieldError, show } from '../field-error.js';
import { askForColumns, wordListError } from './errors.js';
import { roleOf, type Language, type Role } from './names.js';
import type { ColumnIndexes, Row } from './sheet.js';
import type { WordListColumns } from './types.js';

const LANGUAGES: readonly (Role | undefined)[] = ['es', 'ca', 'en', 'other'];

/** The columns of a table, and whether a guess went into them. */
export interface Columns extends ColumnIndexes {
  readonly isAssumed?: boolean;
}

/**
 * The columns that a header names. Among languages, the words are in the game's own.
 *
 * @param rows - The table from its header on, for the error if it names no single word column.
 */
export function columnsOf(header: Row, rows: readonly Row[], language: Language): Columns {
  const roles = header.cells.map(roleOf);
  const wordRole = (['word', 'term', language] as const).find((role) => roles.includes(role));
  if (!wordRole) throw askForColumns('unknown-columns', header, rows);
  const isTwice = (role: Role): boolean => roles.indexOf(role) !== roles.lastIndexOf(role);
  if (isTwice(wordRole) || isTwice('theme')) throw askForColumns('two-columns', header, rows);

  const word = roles.indexOf(wordRole);
  const [named, theme] = [roles.indexOf('clue'), roles.indexOf('theme')];
  const translation = roles.findIndex((role, index) => index !== word && LANGUAGES.includes(role));
  // A table with "Palabra" gets no themes from "Unidad". Its themes are part of the key under which
  // a browser stores its scores, so new ones would lose those.
  const unit = theme < 0 && wordRole !== 'word' ? roles.indexOf('unit') : -1;
  return {
    word,
    clue: named < 0 ? translation : named,
    theme: Math.max(theme, unit),
    isAssumed: wordRole === language || (named < 0 && translation >= 0) || unit >= 0,
  };
}

const spelling = (name: string): string => lowerCase(name).trim().replace(/\s+/g, ' ');

export const indexOfName = (row: Row | undefined, name: string): number =>
  row?.cells.map(spelling).indexOf(spelling(name)) ?? -1;

/** The columns that the caller chose. The others go by their usual names. */
export function chosenColumns(
  chosen: WordListColumns,
  header: Row | undefined,
  rows: readonly Row[],
): Columns {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const line = rows[0]?.line ?? 1;
  const missing = (column: string | number): Error =>
    wordListError(
      'missing-column',
      `Line ${line}: there is no column ${show(column)}.`,
      { line, column },
      rows,
    );

  const given = [chosen.word, chosen.clue, chosen.theme].map((column) => {
    if (column === undefined || column === null) return column === null ? -1 : undefined;
    const isName = typeof column === 'string';
    const index = isName ? indexOfName(header, column) : column;
    if (index < 0 || index >= width) throw missing(isName ? column : column + 1);
    return index;
  });
  if (given.some((column = -1, index) => column >= 0 && given.indexOf(column) < index)) {
    throw fieldError('invalid-options', 'options.columns', 'a different column for each', chosen);
  }

  const roles =
    header?.cells.map((cell, index) => (given.includes(index) ? '' : roleOf(cell))) ?? [];
  const [
    word = roles.indexOf(roles.includes('word') ? 'word' : 'term'),
    clue = roles.indexOf('clue'),
    theme = roles.indexOf('theme'),
  ] = given;
  if (word < 0) throw askForColumns('unknown-columns', rows[0] ?? { line, cells: [] }, rows);
  return { word, clue, theme };
}
