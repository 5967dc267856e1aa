import { namesThemes, namesWords, roleOf } from './names.js';
import { filled, isWide, type Row } from './sheet.js';

/** How many rows may stand above a header. */
const MAX_TITLE = 20;

/** The rows that may be a header. */
export const topOf = (rows: readonly Row[]): Row[] => rows.slice(0, MAX_TITLE + 1);

/** How many different things a row names. A word and its translation name only one. */
export const countRoles = ({ cells }: Row): number =>
  new Set(cells.map(roleOf).filter(Boolean).map(sameForSynonyms)).size;

const sameForSynonyms = (role?: string): string | undefined => (role === 'term' ? 'word' : role);

/**
 * How surely a row is a header that names the words: 3 with their themes, 2 with other columns,
 * 1 alone, or 0.
 */
export function headerRank(row: Row, above?: Row): number {
  if (!row.cells.some(namesWords)) return 0;
  if (row.cells.some(namesThemes)) return 3;
  const cells = filled(row);
  if (cells.length < 2) return 1;
  // "Palabra" also turns up as a word with a clue, and in the clue of another word.
  const mayBeEntry =
    row.isPair === true ||
    (above && filled(above).length === cells.length) ||
    /[\t;]|: | - /.test(cells[0] ?? '');
  return mayBeEntry && countRoles(row) < 2 ? 0 : 2;
}

/** The rank of the likeliest header that names the words, and its place among the rows. */
export function findHeader(rows: readonly Row[]): [rank: number, place: number] {
  const ranks = topOf(rows).map((row, place) => headerRank(row, rows[place - 1]));
  const rank = Math.max(0, ...ranks);
  return [rank, ranks.indexOf(rank)];
}

/** A header without "Palabra", such as `Término;Definición` or `Español;Inglés`. */
export const findOtherHeader = (rows: readonly Row[]): Row | undefined =>
  topOf(rows).find((row) => row !== rows.at(-1) && countRoles(row) > 1);

/** The first row of a table, if it has a name such as "Traducción", with a header's capital. */
export function findPartialHeader(rows: readonly Row[]): Row | undefined {
  const row = topOf(rows).find(isWide);
  const isNamed = row?.cells.some((cell) => roleOf(cell) && /^\p{Lu}/u.test(cell));
  return isNamed && !row?.isPair && row !== rows.at(-1) ? row : undefined;
}

/** A lone "Palabra" is also a word, so it heads a list only at the top or under a likely title. */
export function findLoneHeader(rows: readonly Row[]): Row | undefined {
  const [rank, place] = findHeader(rows);
  const isTitle = (row: Row): boolean => /^\P{Ll}/u.test(filled(row).join());
  return rank === 1 && place < 5 && rows.slice(0, place).every(isTitle) ? rows[place] : undefined;
}
