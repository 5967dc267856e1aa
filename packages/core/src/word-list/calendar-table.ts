// Finds the rows and the columns of a calendar. Its dates, which look like nothing else, show both.
import { readDirectives } from './cards.js';
import { isWeekday, readDate } from './dates.js';
import { monthFirst, wordListError } from './errors.js';
import { headerCandidates } from './header.js';
import { calendarRoleOf, type CalendarRole } from './names.js';
import { PAIR_SIGN } from './pairs.js';
import { firstRows, QUOTED, splitRows } from './rows.js';
import { filled, isWide, type Row, type Rows, type Warn } from './sheet.js';

export interface CalendarTable {
  readonly rows: Rows;
  readonly header: Row | undefined;
  /** The first line under any title and header. */
  readonly start: number;
  /** The index of each column from 0. That of the clues is -1 if there are none. */
  readonly columns: Readonly<Record<CalendarRole, number>>;
}

/** `6/1/2027 reyes: Magos`: a date, a word and perhaps a note, with no delimiter. */
const TYPED_LINE = /^ *(\d+[./-]\d+[./-]\d+)(?: *[:=–—-] *| +)(.*)/gm;
/** A header such as `Date (mm/dd/yyyy)`. */
const MONTH_FIRST = /\bmm?\W+dd?\W+[ay]{2}/i;

const hasDate = ({ cells }: Row): boolean => cells.some(readDate);
const isHeader = (row: Row): boolean =>
  isWide(row) && !hasDate(row) && row.cells.some(calendarRoleOf);
const countNames = ({ cells }: Row): number =>
  new Set(cells.map(calendarRoleOf).filter(Boolean)).size;

/** The delimiters that stand outside quotes, from the one that a note is least likely to hold. */
const signsIn = (text: string): string[] =>
  ['\t', ';', '|', ','].filter((sign) => text.replace(QUOTED, '').includes(sign));

/** The text with its delimiter: the one that sets most dates apart, or else reveals a header. */
function delimit(source: string): [text: string, delimiter: string] {
  const { text, delimiter } = readDirectives(source);
  if (delimiter) return [text, delimiter];
  const withTabs = text.replace(
    TYPED_LINE,
    (_, date: string, rest: string) => `${date}\t${rest.replace(PAIR_SIGN, '\t')}`,
  );
  const choices = signsIn(text).map((sign): [string, string] => [text, sign]);
  choices.push([withTabs, '\t']);
  const scores = choices.map(
    (choice) =>
      firstRows(...choice).filter((row) => (isWide(row) && hasDate(row)) || isHeader(row)).length,
  );
  return choices[scores.indexOf(Math.max(...scores))] ?? [text, ','];
}

/** The indexes of the columns in which at least half of the filled cells pass a test. */
function columnsWhere(body: readonly Row[], test: (cell: string) => unknown): number[] {
  const balance: number[] = [];
  for (const { cells } of body) {
    cells.forEach((cell, index) => {
      if (cell) balance[index] = (balance[index] ?? 0) + (test(cell) ? 1 : -1);
    });
  }
  return balance.flatMap((votes, index) => (votes >= 0 ? [index] : []));
}

const unclear = (line: number): Error =>
  wordListError(
    'calendar-columns',
    `Line ${line}: the columns cannot be told apart. Head them "date,word,note", each once.`,
    { line },
  );

/** The columns that a header names. "Día" may head weekdays, so the dates decide among several. */
function namedColumns(header: Row, dates: number[], warn: Warn) {
  const named = (role: CalendarRole): number[] =>
    header.cells.flatMap((cell, index) => (calendarRoleOf(cell) === role ? [index] : []));
  const namedDates = dates.length
    ? named('date').filter((index) => dates.includes(index))
    : named('date').slice(0, 1);
  const [date, otherDate] = namedDates.length ? namedDates : dates;
  const [word, otherWord] = named('word');
  if (date === undefined || word === undefined || (otherDate ?? otherWord) !== undefined) {
    throw unclear(header.line);
  }
  const [clue = -1] = named('clue');
  const unread = header.cells.filter(
    (cell, index) =>
      cell && ![date, word, clue].includes(index) && (clue < 0 || named('clue').includes(index)),
  );
  if (unread.length) warn('unread-notes', header.line, unread.join());
  return { date, word, clue };
}

/** With no header, the words are the first column of single words, and the notes the next text. */
function guessedColumns(body: readonly Row[], dates: number[], warn: Warn) {
  const [{ line, cells } = { line: 1, cells: [] }] = body;
  const texts = columnsWhere(body, (cell) => /\p{L}{2}/u.test(cell) && !readDate(cell));
  const weekdays = texts.length > 1 ? columnsWhere(body, (cell) => isWeekday(cell)) : [];
  const candidates = texts.filter((index) => !weekdays.includes(index));
  const singles = columnsWhere(body, (cell) => !cell.includes(' '));
  const words = candidates.filter((index) => singles.includes(index));
  const [date, otherDate] = dates;
  const word = words[0] ?? candidates[0] ?? texts[0];
  if (date === undefined || word === undefined || otherDate !== undefined) throw unclear(line);

  const [clue = -1, otherText] = candidates.filter((index) => index !== word);
  if (words.length > 1 || otherText !== undefined) {
    warn('assumed-clues', line, cells[word] ?? '', { clue: cells[clue] ?? '' });
  }
  return { date, word, clue };
}

export function findCalendarTable(source: string, warn: Warn): CalendarTable | undefined {
  const [text, delimiter] = delimit(source);
  const head = firstRows(text, delimiter);
  const firstDated = head.find(hasDate)?.line ?? Infinity;
  // A title may have a date too, so a row with several names is a header even under one.
  const [header] = headerCandidates(head)
    .filter((row) => isHeader(row) && (row.line < firstDated || countNames(row) > 1))
    .sort((a, b) => countNames(b) - countNames(a));
  const body = head.filter((row) => row.line > (header?.line ?? 0) && hasDate(row));
  const start = header ? header.line + 1 : body[0]?.line;
  if (start === undefined) return undefined;

  for (const row of head) {
    const isLost = row.line < start && row !== header && isWide(row);
    if (isLost) warn(header ? 'above-header' : 'title', row.line, filled(row).join());
  }
  const dates = columnsWhere(body, readDate);
  const columns = header?.cells.map(calendarRoleOf).includes('word')
    ? namedColumns(header, dates, warn)
    : guessedColumns(body, dates, warn);
  const wordName = header?.cells[columns.word] ?? '';
  if (header && calendarRoleOf(wordName) === 'clue')
    warn('assumed-header', header.line, filled(header).join(), { word: wordName });
  const dateName = header?.cells[columns.date] ?? '';
  if (header && MONTH_FIRST.test(dateName)) throw monthFirst(header.line, dateName);
  return { rows: splitRows(text, delimiter, true), header, start, columns };
}
