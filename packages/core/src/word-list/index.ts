export { parseWordList } from './parse.js';
export type { Theme } from '../hangman/types.js';
export type { WordList, WordListOptions, WordListWarning } from './types.js';
