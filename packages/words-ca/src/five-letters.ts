/**
 * Catalan words of five letters. The guesses are under the LGPL 2.1, in a module of their own.
 *
 * @module @recreo/words-ca/five-letters
 */
import { answers } from './answers.js';
import type { WordList } from './generated/types.js';
import { guesses } from './guesses.js';

export type { WordList };

/** The answers and the accepted guesses of five letters. `l·l` counts as two. */
export const fiveLetters: WordList = { answers, guesses };
