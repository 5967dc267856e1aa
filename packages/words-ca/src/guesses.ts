/**
 * The Catalan guesses alone, which are under the LGPL 2.1.
 *
 * @module @recreo/words-ca/guesses
 */
import { guesses as packed } from './generated/five-guesses.js';
import { unpackGuesses } from './generated/unpack.js';

/** Every accepted word of five letters: lower-case, with ç and without accents or dots, sorted. */
export const guesses: readonly string[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ unpackGuesses(packed),
);
