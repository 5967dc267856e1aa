/**
 * Spanish words of six letters.
 *
 * @module @recreo/words-es/six-letters
 */
import { answers, guesses } from './generated/six-letters.js';
import type { WordList } from './generated/types.js';
import { unpackWords } from './generated/unpack.js';

export type { WordList };

/** The answers and the accepted guesses of six letters. */
export const sixLetters: WordList = /* @__PURE__ */ unpackWords(answers, guesses);
