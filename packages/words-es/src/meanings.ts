/**
 * What the Spanish answers and theme words mean.
 *
 * @module @recreo/words-es/meanings
 */
import { sentences } from './generated/meanings.js';

/**
 * For every five-letter answer and every theme word, spelled as its list spells it, one Spanish
 * sentence of at most 100 characters. It never holds the word, so it also serves as a clue. The
 * sentences are model-labelled.
 *
 * @example
 * ```ts
 * import { meanings } from '@recreo/words-es/meanings';
 *
 * console.log(meanings['ábaco']);
 * ```
 */
export const meanings: Readonly<Record<string, string>> = sentences;
