import type { Row } from './types.js';

const WORD = /^(palabras?|paraul(a|es)|mots?|words?) ?(\(.*\)|:)?$/i;
const THEME = /^(tem(as?|es)|themes?|topics?|categor([ií]as?|ies|y)) ?(\(.*\)|:)?$/i;

/** How many rows may stand above a header. */
const MAX_TITLE = 20;

export const namesWords = (cell: string): boolean => WORD.test(cell);
export const namesThemes = (cell: string): boolean => THEME.test(cell);
export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** How much a row looks like a header: 3 with both names, 2 with other columns, 1 alone, or 0. */
export function headerRank(row: Row): number {
  if (!row.cells.some(namesWords)) return 0;
  return row.cells.some(namesThemes) ? 3 : Math.min(filled(row).length, 2);
}

/** The rank of the likeliest header, and its place among the rows. */
export function findHeader(rows: readonly Row[]): [rank: number, place: number] {
  const ranks = rows.slice(0, MAX_TITLE + 1).map(headerRank);
  const rank = Math.max(0, ...ranks);
  return [rank, ranks.indexOf(rank)];
}
