/**
 * Reads a host's own words from a text file or a spreadsheet.
 *
 * @module @recreo/core/word-list
 */
export { parseWordList } from './parse.js';
export { MAX_WORD_LIST_BYTES } from './text.js';
export type { Theme } from '../hangman/types.js';
export type { WordList, WordListOptions, WordListWarning } from './types.js';
