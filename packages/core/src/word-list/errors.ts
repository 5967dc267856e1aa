import { RecreoError, type RecreoErrorCode } from '../error.js';
import { show } from '../field-error.js';
import type { Row } from './sheet.js';
import type { WordListError, WordListErrorReason, WordListValues } from './types.js';

const CODES = {
  empty: 'word-list-empty',
  'unknown-columns': 'word-list-ambiguous',
  'two-columns': 'word-list-ambiguous',
  'missing-column': 'word-list-ambiguous',
  'themes-or-clues': 'word-list-ambiguous',
  'unknown-separator': 'word-list-ambiguous',
  'open-quote': 'word-list-ambiguous',
  'not-text': 'word-list-not-text',
  'not-workbook': 'word-list-not-text',
  'damaged-workbook': 'word-list-not-text',
  'too-many-bytes': 'word-list-too-large',
  'too-many-words': 'word-list-too-large',
  'too-many-cells': 'word-list-too-large',
  'no-days': 'word-list-empty',
  'calendar-columns': 'word-list-ambiguous',
  'month-first': 'word-list-ambiguous',
} as const satisfies Record<WordListErrorReason, RecreoErrorCode>;

/** As much of a table as a page needs to ask which column is which. */
const PREVIEW = { rows: 10, columns: 50, characters: 200 };

export function wordListError(
  reason: WordListErrorReason,
  message: string,
  values: WordListValues = {},
  head: readonly Pick<Row, 'cells'>[] = [],
): WordListError {
  const rows = head
    .slice(0, PREVIEW.rows)
    .map(({ cells }) =>
      cells.slice(0, PREVIEW.columns).map((cell) => cell.slice(0, PREVIEW.characters)),
    );
  return Object.assign(new RecreoError(CODES[reason], message), {
    reason,
    values,
    rows,
    readings: [],
  });
}

/**
 * Whether a thrown value is an error of the list's author, with a `reason` and `values`.
 *
 * @example
 * ```ts
 * import { isWordListError } from '@recreo/core/word-list';
 *
 * const causeOf = (error: unknown) => (isWordListError(error) ? error.reason : undefined);
 * ```
 */
export const isWordListError = (error: unknown): error is WordListError =>
  error instanceof RecreoError && 'reason' in error && error.code.startsWith('word-list');

export function tooManyBytes(maxBytes: number): WordListError {
  const max = maxBytes / 2 ** 20;
  return wordListError('too-many-bytes', `The list is over ${max} MB. Split it.`, { max });
}

export function unknownSeparator(separator: string): WordListError {
  const advice = `If it separates words from clues, give \`separator: '${separator}'\`; if not, \`separator: '\\n'\`.`;
  const message = `Most lines have ${show(separator)}. ${advice}`;
  return wordListError('unknown-separator', message, { separator });
}

export function monthFirst(line: number, date: string): WordListError {
  const advice = 'Write the dates as 2027-01-31 or 31/01/2027.';
  const message = `Line ${line}: ${show(date)} has the month before the day. ${advice}`;
  return wordListError('month-first', message, { line, date });
}

const QUESTIONS = {
  'unknown-columns':
    'several cells, and no header says what they are. If they are columns, add one ("word,clue,theme"). If all are words, put one a line',
  'two-columns': 'two columns mean the same. Rename one',
  'themes-or-clues':
    'these may be themes with their words, or words with their clues. Put each theme on a line of its own, or put "word: clue" on top',
};

/** Asks which column is which, and shows the table from the row that raised the question. */
export function askForColumns(
  reason: keyof typeof QUESTIONS,
  { line, cells }: Row,
  head: readonly Row[],
): WordListError {
  const sample = cells.filter(Boolean).slice(0, 4).map(show).join(', ');
  const message = `Line ${line}: ${sample}: ${QUESTIONS[reason]}. Or choose \`columns\` from this error's \`readings\`.`;
  return wordListError(reason, message, { line }, head);
}
