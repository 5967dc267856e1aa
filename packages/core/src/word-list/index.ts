/**
 * Reads a caller's own words from a text: a list, a CSV table, Markdown, flash cards or an editor's
 * calendar.
 *
 * @module @recreo/core/word-list
 */
export { wordleAnswers, type WordleAnswers } from './answers.js';
export { parseCalendar, type Calendar, type CalendarDay } from './calendar.js';
export { isWordListError } from './errors.js';
export { parseWordList } from './parse.js';
export { MAX_WORD_LIST_BYTES } from './text.js';
export type { Theme } from '../hangman/types.js';
export type {
  WordList,
  WordListColumns,
  WordListEntry,
  WordListError,
  WordListErrorReason,
  WordListOptions,
  WordListReading,
  WordListValues,
  WordListWarning,
  WordListWarningReason,
} from './types.js';
