/**
 * Spanish words of seven letters.
 *
 * @module @recreo/words-es/seven-letters
 */
import { answers, guesses } from './generated/seven-letters.js';
import type { WordList } from './generated/types.js';
import { unpackWords } from './generated/unpack.js';

export type { WordList };

/** The answers and the accepted guesses of seven letters. */
export const sevenLetters: WordList = /* @__PURE__ */ unpackWords(answers, guesses);
