import { CATALAN_ALPHABET, ENGLISH_ALPHABET, SPANISH_ALPHABET } from '@recreo/core';
import { checkChoice } from '../element/check-option.js';

/** The language that a game's words are in. */
export type WordsLang = 'es' | 'ca' | 'en';

const ALPHABETS = { es: SPANISH_ALPHABET, ca: CATALAN_ALPHABET, en: ENGLISH_ALPHABET };

/**
 * The letters of a `words-lang`.
 *
 * @param lang - The default is Spanish.
 * @throws A `RecreoError` for any other language.
 * @example
 * ```ts
 * import { alphabetOf } from '@recreo/web-components/authoring';
 *
 * alphabetOf('ca').includes('ç'); // true
 * ```
 */
export function alphabetOf(lang: WordsLang = 'es'): string {
  checkChoice('wordsLang', lang, Object.keys(ALPHABETS));
  return ALPHABETS[lang];
}
