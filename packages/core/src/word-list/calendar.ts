import { DAY_MS, DEFAULT_EPOCH } from '../dates.js';
import { alphabetSchema, lowerCase, SPANISH_ALPHABET } from '../letters.js';
import { defaulted, strictObject } from '../schema.js';
import { answerOf } from './answers.js';
import { findCalendarTable, type CalendarTable } from './calendar-table.js';
import { checkedClue, DAMAGED, oneLine } from './cells.js';
import { isWeekday, readDate, type DateReadings } from './dates.js';
import { monthFirst, wordListError } from './errors.js';
import { calendarRoleOf } from './names.js';
import { filled, isWide, type Row, type Warn } from './sheet.js';
import { readText } from './text.js';
import type { WordListOptions, WordListWarning } from './types.js';
import { firstUnplayable, warningList } from './warnings.js';

/** What an editor chose for one day. */
export interface CalendarDay {
  /** The answer, as it is spelled. */
  readonly word: string;
  /** The editor's note, if the day has one. */
  readonly clue?: string;
}

/** What {@link parseCalendar} returns. */
export interface Calendar {
  /** By date, as `YYYY-MM-DD`, in the order of the text. There is at least one. */
  readonly days: Record<string, CalendarDay>;
  /** Those on single rows, then those on the dates as a whole. They are bounded as a list's are. */
  readonly warnings: WordListWarning[];
}

interface DatedRow extends DateReadings {
  readonly date: string;
  readonly line: number;
  readonly entry: string;
}

/** What an editor writes on a day that has no word yet. */
const PLACEHOLDER = /^(pendiente|pendent|pending|tb[acd]|x{2,})$/i;

/** The lower, the more the dates look like a calendar: in order, and day after day. */
const disorderOf = (dates: readonly (string | undefined)[]): number =>
  dates.slice(1).reduce((sum, date = '', at) => {
    const days = (Date.parse(date) - Date.parse(dates[at] ?? '')) / DAY_MS;
    return sum + (Math.abs(days) === 1 ? 0 : days > 0 ? 1 : 3);
  }, 0);

/** Says where the dates may have been meant otherwise, and which of them break the order of the rest. */
function reportDates(rows: readonly DatedRow[], warn: Warn): void {
  const asRead = disorderOf(rows.map(({ date }) => date));
  const otherOrder = (['monthFirst', 'yearFirst'] as const).find(
    (order) => disorderOf(rows.map((row) => row[order])) < asRead - 1,
  );
  const doubtful = rows.find(({ date, yearFirst = '', ...row }) =>
    otherOrder
      ? ({ ...row, yearFirst }[otherOrder] || date) !== date
      : date < DEFAULT_EPOCH && yearFirst >= DEFAULT_EPOCH,
  );
  const serial = rows.find(({ isSerial }) => isSerial);
  if (serial) warn('date-number', serial.line, serial.entry, { date: serial.date });
  if (doubtful) {
    warn('date-order', doubtful.line, doubtful.entry, { date: doubtful.date });
    return;
  }

  const falling = rows.filter(({ date }, at) => date < (rows[at - 1]?.date ?? date));
  const isLatestFirst = falling.length > 1 && falling.length * 2 >= rows.length;
  rows.forEach(({ line, entry, date }, at) => {
    const above = rows[at - 1]?.date;
    if (above && date < above !== isLatestFirst) warn('out-of-order', line, entry, { date });
  });
}

function datedRow(row: Row, { columns }: CalendarTable, warn: Warn): DatedRow | undefined {
  const { line, cells } = row;
  const entry = cells[columns.date] ?? '';
  const readings = readDate(entry);
  if (readings?.date) return { ...readings, date: readings.date, line, entry };
  if (readings?.monthFirst) throw monthFirst(line, entry);

  const isOneText = !readings && !isWide(row);
  if (entry && !isOneText) warn('bad-date', line, entry);
  else warn('no-date', line, filled(row).join());
  return undefined;
}

function readDays(table: CalendarTable, alphabet: string, warn: Warn): Calendar['days'] {
  const { header, start, columns } = table;
  const days: Calendar['days'] = {};
  const dateOfWord = new Map<string, string>();
  const datedRows: DatedRow[] = [];

  function wordOf({ line, entry, date }: DatedRow, written = ''): string | undefined {
    if (!written) warn('no-word', line, entry);
    else if (DAMAGED.test(written)) warn('damaged', line, written);
    else if (days[date]) warn('repeated-date', line, written, { date, word: days[date].word });
    else return answerOf(oneLine(written), line, alphabet, warn);
    return undefined;
  }

  table.rows.forEach((row) => {
    const { line, cells } = row;
    // Months that were pasted one under another each bring their header.
    if (line < start || calendarRoleOf(cells[columns.date] ?? '') === 'date') return;
    const dated = datedRow(row, table, warn);
    const word = dated && wordOf(dated, cells[columns.word]);
    if (!word) return;

    const earlier = dateOfWord.get(lowerCase(word));
    if (PLACEHOLDER.test(word)) warn('not-a-word', line, word);
    else if (earlier) warn('repeated-word', line, word, { date: earlier });
    else dateOfWord.set(lowerCase(word), dated.date);
    const others = cells.filter((_, column) => column !== columns.word && column !== columns.clue);
    const weekday = dated.weekday ?? others.find((cell) => isWeekday(cell));
    if (weekday && !isWeekday(weekday, dated.date))
      warn('wrong-weekday', line, weekday, { date: dated.date });
    if (header && cells.slice(header.cells.length).some(Boolean)) warn('extra-cells', line, word);
    const clue = checkedClue(oneLine(cells[columns.clue]), line, word, warn);
    days[dated.date] = clue ? { word, clue } : { word };
    datedRows.push(dated);
  });
  reportDates(datedRows, warn);
  return days;
}

/**
 * Reads an editor's calendar: a table with a date, a word and perhaps a note in each row. Dates are
 * ISO or have the day first. A row that cannot be played is left out, with a warning.
 *
 * A short year is from 2000 to 2099, a spreadsheet's number for a date is read with a warning, and
 * a time is dropped. A date with no year, or an instant whose day depends on the zone, is left out.
 * With no header, the word is the first column of single words, and the note the next of text.
 *
 * @param input - Text, or a file's bytes in UTF-8, UTF-16 or Windows-1252. Up to 5 MB.
 * @throws A {@link WordListError} when a date has the month first, the columns are unclear, no day
 *   can be played, or the input is not text or too large.
 * @example
 * ```ts
 * import { parseCalendar } from '@recreo/core/word-list';
 *
 * const { days, warnings } = parseCalendar('Fecha;Palabra;Nota\n6/1/2027;reyes;Llegan de Oriente.');
 * // days: { '2027-01-06': { word: 'reyes', clue: 'Llegan de Oriente.' } }
 * ```
 */
export function parseCalendar(
  input: string | Uint8Array | ArrayBuffer,
  options: Pick<WordListOptions, 'alphabet'> = {},
): Calendar {
  const { alphabet } = strictObject<{ alphabet: string }>({
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
  })(options, 'invalid-options', 'options');
  const { warn, list } = warningList();
  const table = findCalendarTable(readText(input), warn);
  const days = table ? readDays(table, alphabet, warn) : {};
  const warnings = list();
  if (Object.keys(days).length) return { days, warnings };

  const advice = 'Put a date with its year and a word in each row, as in "31/01/2027;gatos".';
  const sentences = ['The calendar has no playable day.', firstUnplayable(warnings), advice];
  throw wordListError('no-days', sentences.filter(Boolean).join(' '));
}
