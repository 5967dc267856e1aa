/**
 * Spanish words of five letters.
 *
 * @module @recreo/words-es/five-letters
 */
import { answers, guesses } from './generated/five-letters.js';
import type { WordList } from './generated/types.js';
import { unpackWords } from './generated/unpack.js';

export type { WordList };

/** The answers and the accepted guesses of five letters. */
export const fiveLetters: WordList = /* @__PURE__ */ unpackWords(answers, guesses);
