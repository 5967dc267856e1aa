// Tells the titles and headings of a list from its words.
import { isSection } from './pairs.js';
import type { Row } from './sheet.js';

/** A line of a list. */
export interface Item {
  readonly line: number;
  /** Without its bullet or number. */
  readonly text: string;
  readonly isMarked: boolean;
  readonly hasClue: boolean;
  readonly row: Row;
}

/** A `title` is left out, a `theme` names the words under it, and a `maybe` stays a word. */
export type Heading = 'title' | 'theme' | 'maybe';

const MAX_TITLE_LINES = 5;

export const headingName = (text: string): string => text.replace(/^tema: |:$/gi, '').trim();

export const isAllCapitals = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** The levels of emphasis: `gato`, `Gato` and `GATO`. */
const [LOWER_CASE, CAPITALISED, ALL_CAPITALS] = [0, 1, 2];

function emphasis(text = ''): number {
  if (isAllCapitals(text)) return ALL_CAPITALS;
  return /^[^\p{L}]{0,9}\p{Lu}/u.test(text) ? CAPITALISED : LOWER_CASE;
}

const isPlain = (item?: Item): boolean => item !== undefined && !item.isMarked && !item.hasClue;

/** Whether an empty line, or the start of the list, comes before an item. */
const opensBlock = (items: readonly Item[], index: number): boolean =>
  (items[index]?.line ?? 0) - 1 > (items[index - 1]?.line ?? -1);

/** The indexes of the lines that their signs, or their lack of a number or clue, set apart. */
function byForm(items: readonly Item[], isStructured: boolean): number[] {
  const body = items.findIndex((item) => !isPlain(item) || emphasis(item.text) === LOWER_CASE);
  return items.flatMap((item, index) => {
    const next = items[index + 1];
    if (!next || item.hasClue) return [];
    const { text } = item;
    const opens = opensBlock(items, index);
    const level = emphasis(text);
    const isDecorated = headingName(text) !== text && (opens || level > LOWER_CASE);
    if (item.row.isBanner || isDecorated) return index;
    if (item.isMarked) return [];
    if (isSection(text)) return index;
    if (isStructured && index < body && body <= MAX_TITLE_LINES) return index;
    if (!isStructured || isPlain(next)) return [];
    // A word may well lack its clue, but seldom its number.
    const standsOut = next.isMarked
      ? opens || level > LOWER_CASE
      : (opens && level > LOWER_CASE) ||
        (level === ALL_CAPITALS && emphasis(next.text) < ALL_CAPITALS);
    return standsOut ? index : [];
  });
}

/** The indexes of the lines that open a block of words, and have more capitals than the next. */
const byCapitals = (items: readonly Item[]): number[] =>
  items.flatMap((item, index) => {
    const next = items[index + 1];
    // In a list with an empty line after every word, no word opens anything.
    const isSpaced =
      opensBlock(items, index + 1) && (index + 2 >= items.length || opensBlock(items, index + 2));
    const opens = next && isPlain(item) && opensBlock(items, index) && !isSpaced;
    return opens && emphasis(item.text) > emphasis(next.text) ? index : [];
  });

/** Capitals also mark names and acronyms, so they make headings only in a clear pattern. */
function isClearPattern(items: readonly Item[], indexes: readonly number[]): boolean {
  const [first = Infinity] = indexes;
  const chosen = new Set(indexes);
  const hasCapitalised = indexes.some((index) => emphasis(items[index]?.text) === CAPITALISED);
  const least = hasCapitalised ? CAPITALISED : ALL_CAPITALS;
  const isEnough =
    indexes.length > 1
      ? first < 2 && (least === ALL_CAPITALS || items.length >= indexes.length * 3)
      : first === 0 && opensBlock(items, 1);
  return (
    isEnough &&
    emphasis(items[0]?.text) > LOWER_CASE &&
    items.every(({ text }, index) => index < first || chosen.has(index) || emphasis(text) < least)
  );
}

/** The indexes of the lines that may be headings, in a list that has no clear pattern of them. */
function doubtfulIndexes(items: readonly Item[]): number[] {
  const levels = items.map(({ text }) => emphasis(text));
  const [top = LOWER_CASE] = levels;
  const isAloneOnTop = items.length > 2 && opensBlock(items, 1) && !opensBlock(items, 2);
  const opening = new Set(byCapitals(items));
  const isHeaded = opening.has(0) || (top > LOWER_CASE && isAloneOnTop);
  return levels.flatMap((level, index) => {
    const isLikeFirst =
      index > 1 && level >= top && opensBlock(items, index) && !opensBlock(items, index + 1);
    const standsOut = level === ALL_CAPITALS && (levels[index + 1] ?? level) < level;
    return opening.has(index) || (isHeaded && (index === 0 || isLikeFirst || standsOut))
      ? index
      : [];
  });
}

/**
 * The headings among a list's items, by line.
 *
 * @param hasHeader - Whether a header has said that these are words, whatever their capitals.
 */
export function findHeadings(items: readonly Item[], hasHeader: boolean): Map<number, Heading> {
  const structured = items.filter((item) => !isPlain(item)).length;
  const isStructured = structured > 1 && structured * 2 >= items.length;
  const formal = byForm(items, isStructured);
  const indexes = formal.length || hasHeader ? formal : byCapitals(items);
  const headings = new Map<number, Heading>();
  const mark = (index: number, kind: Heading) => headings.set(items[index]?.line ?? 0, kind);
  if (indexes !== formal && !isClearPattern(items, indexes)) {
    if (isPlain(items[0])) for (const index of doubtfulIndexes(items)) mark(index, 'maybe');
    return headings;
  }

  const above = items.slice(0, indexes[0] ?? 0);
  const isTitled =
    above.length < 2 && above.every((item) => isPlain(item) && emphasis(item.text) > LOWER_CASE);
  if (isTitled && above.length) mark(0, 'title');
  // Headings that all stand above the first word divide nothing: they are the list's title.
  const isAllOnTop = isTitled && indexes.at(-1) === above.length + indexes.length - 1;
  indexes.forEach((index, nth) => {
    mark(index, isAllOnTop || indexes[nth + 1] === index + 1 ? 'title' : 'theme');
  });
  return headings;
}
