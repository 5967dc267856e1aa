// Tells the titles and headings of a list from its words.
import { roleOf } from './names.js';
import { SECTION } from './pairs.js';

/** A line of a list. */
export interface Item {
  readonly line: number;
  /** Without its bullet or number. */
  readonly text: string;
  readonly isMarked: boolean;
  readonly hasClue: boolean;
  readonly isBanner: boolean;
}

/** A `title` is left out, a `theme` names the words under it, and a `maybe` stays a word. */
export type Heading = 'title' | 'theme' | 'maybe';

const MAX_TITLE_LINES = 5;
/** `Animales:`, and Markdown's `# Animales` and `**Animales**`. */
const DECORATION = /^#{1,6} |^\*\*(?=.*\*\*:?$)|(?:\*\*:?|:\*\*|:)$/g;

export const headingName = (text: string): string =>
  text
    .replace(/^tema: /i, '')
    .replace(DECORATION, '')
    .trim();

export const isShouted = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** 2 in capitals, 1 with a capital first, else 0. */
const emphasis = (text = ''): number =>
  isShouted(text) ? 2 : Number(/^[^\p{L}]{0,9}\p{Lu}/u.test(text));

const isPlain = (item?: Item): boolean => item !== undefined && !item.isMarked && !item.hasClue;

/** Whether an empty line, or the start of the list, comes before an item. */
const opensBlock = (items: readonly Item[], place: number): boolean =>
  (items[place]?.line ?? 0) - 1 > (items[place - 1]?.line ?? -1);

/** The places of the lines that their signs, or their lack of a number or clue, set apart. */
function byForm(items: readonly Item[], isStructured: boolean): number[] {
  const body = items.findIndex((item) => !isPlain(item) || !emphasis(item.text));
  return items.flatMap((item, place) => {
    const next = items[place + 1];
    if (!next || item.hasClue) return [];
    const { text } = item;
    const opens = opensBlock(items, place);
    const level = emphasis(text);
    const isDecorated = headingName(text) !== text && (opens || level > 0);
    if (item.isBanner || isDecorated) return place;
    if (item.isMarked) return [];
    if (SECTION.test(text)) return place;
    if (isStructured && place < body && body <= MAX_TITLE_LINES) return place;
    if (!isStructured || isPlain(next)) return [];
    // A word may well lack its clue, but seldom its number.
    const standsOut = next.isMarked
      ? opens || level > 0
      : (opens && level > 0) || (level === 2 && emphasis(next.text) < 2);
    return standsOut ? place : [];
  });
}

/** The places of the lines that open a block of words, and have more capitals than the next. */
const byCapitals = (items: readonly Item[]): number[] =>
  items.flatMap((item, place) => {
    const next = items[place + 1];
    // In a list with an empty line after every word, no word opens anything.
    const isSpaced =
      opensBlock(items, place + 1) && (place + 2 >= items.length || opensBlock(items, place + 2));
    const opens = next && isPlain(item) && opensBlock(items, place) && !isSpaced;
    return opens && emphasis(item.text) > emphasis(next.text) ? place : [];
  });

/** Capitals also mark names and acronyms, so they make headings only in a clear pattern. */
function isClearPattern(items: readonly Item[], places: readonly number[]): boolean {
  const [first = Infinity] = places;
  const chosen = new Set(places);
  const least = places.some((place) => emphasis(items[place]?.text) === 1) ? 1 : 2;
  const isEnough =
    places.length > 1
      ? first < 2 && (least === 2 || items.length >= places.length * 3)
      : first === 0 && opensBlock(items, 1);
  return (
    isEnough &&
    emphasis(items[0]?.text) > 0 &&
    items.every(({ text }, place) => place < first || chosen.has(place) || emphasis(text) < least)
  );
}

/** The places of the lines that may be headings, in a list that has no clear pattern of them. */
function doubtfulPlaces(items: readonly Item[]): number[] {
  const levels = items.map(({ text }) => emphasis(text));
  const [top = 0, second = top] = levels;
  const isShout = (place: number): boolean => levels[place] === 2 && (levels[place + 1] ?? 2) < 2;
  const others = levels.flatMap((level, place) => {
    const opens = level >= top && opensBlock(items, place) && !opensBlock(items, place + 1);
    return place > 0 && place < items.length - 1 && (isShout(place) || opens) ? place : [];
  });
  const text = items[0]?.text ?? '';
  const isTitleLike = top === 2 || text.includes(' ') || roleOf(text) !== undefined;
  if (top > second && (isTitleLike || others.length > 0)) return [0, ...others];
  const standsAlone = top > 0 && items.length > 2 && opensBlock(items, 1) && !opensBlock(items, 2);
  const shouts = others.filter((place) => isShout(place) && opensBlock(items, place));
  return standsAlone ? [0, ...shouts] : shouts;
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
  const places = formal.length || hasHeader ? formal : byCapitals(items);
  const headings = new Map<number, Heading>();
  const mark = (place: number, kind: Heading) => headings.set(items[place]?.line ?? 0, kind);
  if (places !== formal && !isClearPattern(items, places)) {
    if (isPlain(items[0])) for (const place of doubtfulPlaces(items)) mark(place, 'maybe');
    return headings;
  }

  const above = items.slice(0, places[0] ?? 0);
  const isTitled = above.length < 2 && above.every((item) => isPlain(item) && emphasis(item.text));
  if (isTitled && above.length) mark(0, 'title');
  // Headings that all stand above the first word divide nothing: they are the list's title.
  const isAllOnTop = isTitled && places.at(-1) === above.length + places.length - 1;
  places.forEach((place, index) => {
    mark(place, isAllOnTop || places[index + 1] === place + 1 ? 'title' : 'theme');
  });
  return headings;
}
