import { fold, type WordleOptions, type WordleView } from '@recreo/core';
import { createSolver, isBookFor, type Solver, type SolverOptions } from '@recreo/core/solver';
import type { Vocabulary } from './vocabulary.js';
import {
  fiveLetterBooks,
  fourLetterBooks,
  sevenLetterBooks,
  sixLetterBooks,
} from '@recreo/words-es/books';

/** They are small, so a page that brings another of the Spanish lists gets its book too. */
const BOOKS: Readonly<Record<number, Vocabulary['books']>> = {
  4: fourLetterBooks,
  5: fiveLetterBooks,
  6: sixLetterBooks,
  7: sevenLetterBooks,
};

/** A solver with the built-in book for these words and rules, if there is one. */
function solverWithBook(options: SolverOptions, books: Vocabulary['books']): Solver {
  const book = books?.[options.mode ?? 'normal'];
  return createSolver(book && isBookFor(book, options) ? { ...options, book } : options);
}

/** The coach of one list and its rules. */
export interface Solvers {
  /** With nothing but the answer to choose from, a hint would give it away. */
  knows(view: WordleView): boolean;
  /** @param chosen - A word that may be the answer, though it is not in the list. */
  forGame(view: WordleView, chosen: string | null | undefined): Solver;
}

export const solversFor = (
  vocabulary: Vocabulary,
  { alphabet, accents }: Pick<WordleOptions, 'alphabet' | 'accents'>,
): Solvers => ({
  knows: ({ length }) => vocabulary.wordsOf(length).answers.length > 1,
  forGame({ length, mode, attempts }, chosen) {
    const { answers, guesses } = vocabulary.wordsOf(length);
    // A game that was begun keeps its word when the calendar gets one of another length.
    const fits = chosen && fold(chosen, alphabet).length === length;
    const words = { answers: fits ? [...answers, chosen] : answers, guesses };
    const books = vocabulary.lang === 'es' ? BOOKS[length] : vocabulary.books;
    return solverWithBook({ words, alphabet, accents, mode, attempts }, books);
  },
});
