/**
 * What the English answers and theme words mean.
 *
 * @module @recreo/words-en/meanings
 */
import { sentences } from './generated/meanings.js';

/**
 * For every five-letter answer and every theme word, spelled as its list spells it, one English
 * sentence of at most 100 characters. It never holds the word, so it also serves as a clue. The
 * sentences are model-labelled.
 *
 * @example
 * ```ts
 * import { meanings } from '@recreo/words-en/meanings';
 *
 * console.log(meanings['apple']);
 * ```
 */
export const meanings: Readonly<Record<string, string>> = sentences;
