/**
 * Spanish words of four letters.
 *
 * @module @recreo/words-es/four-letters
 */
import { answers, guesses } from './generated/four-letters.js';
import type { WordList } from './generated/types.js';
import { unpackWords } from './generated/unpack.js';

export type { WordList };

/** The answers and the accepted guesses of four letters. */
export const fourLetters: WordList = /* @__PURE__ */ unpackWords(answers, guesses);
