import { askForColumns } from './errors.js';
import { findHeadings, headingName, type Heading, type Item } from './headings.js';
import { countsUp, isMarker, withoutCounter, withoutListMarker } from './markers.js';
import { filled, isWide, type Collector, type Row, type Sheet } from './sheet.js';

interface ListItem extends Item {
  /** The cells after the word. */
  readonly rest: readonly string[];
  /** Whether what was dropped before the word may have been more than numbering. */
  readonly isNumberAssumed: boolean;
}

/** How people end a typed line: `gato, perro, oso y pato`. */
const LAST_TWO = /\S (?:y|i|and) \S/;
/** `gato, perro, oso`: short entries with commas between them. */
const SEVERAL = /^(?:(?:[^\s,.]+ ){0,2}[^\s,.]+(?:, |\.?$)){2,}$/;

const isNumber = (cell = ''): boolean => /^\d+$/.test(cell);
const columnOf = (row: Row): number => row.cells.findIndex(Boolean);

/** Gives the way to read a row, by what the list as a whole says of the numbers that begin its rows. */
function itemReader(rows: readonly Row[]): (row: Row) => ListItem {
  const isCounted = countsUp(rows.map((row) => row.cells[columnOf(row)] ?? ''));
  const pairs = rows.map(filled).filter(({ length }) => length === 2);
  // `12: twelve` is a word and its clue beside `sol: sun`.
  const areWords = pairs.filter(([cell = '']) => !isMarker(cell)).length * 2 > pairs.length;
  return (row) => {
    const cells = filled(row);
    const isWord = areWords && cells.length === 2 && isNumber(cells[0]);
    const marker =
      !isWord && cells.length > 1 && isMarker(cells[0] ?? '') ? cells.shift() : undefined;
    const [cell = '', ...rest] = cells;
    const unmarked = withoutListMarker(cell);
    const text = isCounted && unmarked === cell ? withoutCounter(cell) : unmarked;
    return {
      row,
      line: row.line,
      text,
      rest,
      isMarked: marker !== undefined || text !== cell,
      hasClue: rest.length > 0,
      isNumberAssumed: text !== unmarked || isNumber(marker),
    };
  };
}

/** Throws if the second cells of a list with no header may be anything but clues. */
function ensureClues(items: readonly ListItem[], head: readonly Row[]): void {
  const pairs = items.filter(({ hasClue }) => hasClue);
  const [first] = pairs;
  if (!first) return;
  const columns = [pairs.map(({ text }) => text), pairs.map(({ rest }) => rest.join())];
  const [words = [], clues = []] = columns;
  if (pairs.some(({ row }) => row.isPair)) {
    const isList = (clue: string, at: number): boolean =>
      clue.length < 999 &&
      SEVERAL.test(clue) &&
      (/^\p{Lu}\P{Lu}*$/u.test((words[at] ?? '') + clue) || clue.split(',').length > 3);
    if (clues.every(isList)) throw askForColumns('themes-or-clues', first.row, head);
    return;
  }
  // A column that repeats itself holds themes, and a first row that alone has capitals is a header.
  const repeats = (cells: string[]): boolean => new Set(cells).size * 3 <= cells.length * 2;
  const isHeaded = (cells: string[]): boolean =>
    cells.length > 1 && cells.every((cell, index) => /^\p{Lu}/u.test(cell) === (index === 0));
  if (columns.some(repeats) || columns.every(isHeaded))
    throw askForColumns('unknown-columns', first.row, head);
}

/** Warns of an assumption on each item, or only on the first if it applies to most of the list. */
function whereToSay(items: readonly ListItem[], test: (item: ListItem) => boolean): typeof test {
  const alike = items.filter(test);
  return (item) => (alike.length * 2 > items.length ? item.line === alike[0]?.line : test(item));
}

/**
 * Reads a list with no named columns: a word a line, perhaps with a clue, under any headings.
 *
 * @param header - The lone "Palabra" above it, if any.
 * @param everyCell - Whether the caller has said that every cell is a word.
 */
export function readList(
  sheet: Sheet,
  { header, everyCell }: { header: Row | undefined; everyCell: boolean },
  { add, warn }: Collector,
): void {
  const start = (header?.line ?? 0) + 1;
  const body = sheet.head.filter(({ line }) => line >= start);
  const isLine = sheet.shape === 'words' || (body.length < 2 && !body[0]?.isPair);
  const areWords = everyCell || isLine;
  const toItem = itemReader(body);
  const items = body.map(toItem);
  const hasHeadings = !isLine && !sheet.marksHeadings;
  const headings = hasHeadings ? findHeadings(items, Boolean(header)) : new Map<number, Heading>();
  const words = items.filter(({ line }) => (headings.get(line) ?? 'maybe') === 'maybe');
  const top = body.findIndex(isWide);
  const table = body.slice(top < 5 ? 0 : top);
  if (!areWords && !words.some(({ rest }) => rest.length > 1)) ensureClues(words, table);

  const hasClues = words.filter(({ hasClue }) => hasClue).length * 2 > words.length;
  const column = words[0] ? columnOf(words[0].row) : 0;
  const saysClue = whereToSay(words, ({ hasClue }) => hasClue);
  const saysPhrase = whereToSay(words, ({ text }) => text.includes(','));
  const numbered = words.find(({ isNumberAssumed }) => isNumberAssumed);
  let theme: string | undefined;

  sheet.rows.forEach((row) => {
    const item = toItem(row);
    const { line, text, rest } = item;
    const heading = headings.get(line);
    if (line < start - 1) warn('above-header', line, filled(row).join());
    if (line < start) return;
    if (heading === 'title' || heading === 'theme') {
      warn(heading === 'title' ? 'title' : 'assumed-theme', line, text);
      if (heading === 'theme') theme = headingName(text);
      return;
    }

    const isAside = !item.isMarked && !row.isPair && !hasClues && columnOf(row) !== column;
    if (!areWords && (rest.length > 1 || isAside))
      throw askForColumns('unknown-columns', row, table);
    const [clue] = areWords ? [] : rest;
    if (line === numbered?.line)
      warn('assumed-numbering', line, filled(row).join(), { word: text });
    if (sheet.shape === 'phrases' && saysPhrase(item)) warn('assumed-phrases', line, text);
    if (clue && saysClue(item)) warn('assumed-clues', line, text, { clue });
    if (heading) warn('maybe-heading', line, text);
    else if (hasClues && !areWords && !clue) warn('no-clue', line, text);
    add({
      line,
      word: text,
      clue,
      theme,
      isOdd: rest.length > 0 && areWords && text.includes(','),
    });
    if (!areWords) return;
    for (const [at, word] of rest.entries()) {
      const isOdd = word.includes(',') || (at === rest.length - 1 && LAST_TWO.test(word));
      add({ line, word: withoutListMarker(word), theme, isOdd });
    }
  });
}
