/**
 * What the Catalan answers and theme words mean.
 *
 * @module @recreo/words-ca/meanings
 */
import { sentences } from './generated/meanings.js';

/**
 * For every five-letter answer and every theme word, spelled as its list spells it, one Catalan
 * sentence of at most 100 characters. It never holds the word, so it also serves as a clue. The
 * sentences are model-labelled.
 *
 * @example
 * ```ts
 * import { meanings } from '@recreo/words-ca/meanings';
 *
 * console.log(meanings['plaça']);
 * ```
 */
export const meanings: Readonly<Record<string, string>> = sentences;
