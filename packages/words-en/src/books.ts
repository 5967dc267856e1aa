/**
 * The solver's books for the lists of this package, with six attempts and accents ignored. Give
 * `createSolver` the one for your mode, and its hints are the best known and come at once.
 *
 * @module @recreo/words-en/books
 */
import { five } from './generated/books.js';
import type { Book, Books } from './generated/types.js';

export type { Book, Books };

/** The books of `fiveLetters`. */
export const fiveLetterBooks: Books = five;
