/**
 * The solver's books for the lists of this package, with six attempts and accents ignored. Give
 * `createSolver` the one for your mode, and its hints are the best known and come at once.
 *
 * @module @recreo/words-es/books
 */
import { five, four, seven, six } from './generated/books.js';
import type { Book, Books } from './generated/types.js';

export type { Book, Books };

/** The books of `fourLetters`. */
export const fourLetterBooks: Books = four;
/** The books of `fiveLetters`. */
export const fiveLetterBooks: Books = five;
/** The books of `sixLetters`. */
export const sixLetterBooks: Books = six;
/** The books of `sevenLetters`. */
export const sevenLetterBooks: Books = seven;
