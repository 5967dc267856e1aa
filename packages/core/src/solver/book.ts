import { digest } from '../digest.js';
import { RecreoError } from '../error.js';
import { fieldError, refuseNewer } from '../field-error.js';
import { isRecord, object, oneOf, satisfying, string } from '../schema.js';
import { isWord } from '../wordle/letters.js';
import type { Mark, WordleRow } from '../wordle/types.js';
import { solverSetup, type SolverSetup } from './options.js';
import type { Book, SolverOptions } from './types.js';

export const BOOK_FORMAT = 1;

const DIGITS: Readonly<Record<Mark, number>> = { absent: 0, present: 1, correct: 2 };

/** Stands for everything that decides the best guess. Ties go by the words' order, so that counts too. */
export const digestOf = ({ rules: { mode, attempts }, answers, guesses }: SolverSetup): string =>
  digest([mode, attempts, answers.length, guesses.join('')]);

/** The key of a position in `moves`. The words are left out, as they are the book's own. */
export const keyOf = (rows: readonly WordleRow[]): string =>
  rows.map(({ marks }) => marks.map((mark) => DIGITS[mark]).join('')).join(' ');

/** The book's next guess, if the rows have followed it and it goes that far. */
export function lookUp(moves: Book['moves'], rows: readonly WordleRow[]): string | undefined {
  const isFollowed = rows.every(({ word }, index) => word === moves[keyOf(rows.slice(0, index))]);
  return isFollowed ? moves[keyOf(rows)] : undefined;
}

/** The setup of a solver, which probes as its book does unless it is told otherwise. */
export function setupFor(options: SolverOptions): SolverSetup {
  const setup = solverSetup(options);
  const { book, probes } = options;
  if (probes ?? (!book || book.digest === digestOf(setup))) return setup;
  return { ...setup, guesses: setup.dictionary };
}

/** Gives the moves of a book that is sound, and made for this setup. */
export function checkBook(setup: SolverSetup, book: unknown): Book['moves'] {
  const [code, field] = ['invalid-options', 'options.book'] as const;
  refuseNewer(book, BOOK_FORMAT, field);
  const { digest, moves } = object({
    format: oneOf([BOOK_FORMAT]),
    digest: string(),
    moves: satisfying<Record<string, unknown>>('an object', isRecord),
  })(book, code, field);
  if (digest !== digestOf(setup)) {
    const advice = 'made for other words, or another order, mode or number of attempts';
    throw new RecreoError(code, `${field}: ${advice}. Run buildBook with these options.`);
  }
  for (const [key, word] of Object.entries(moves)) {
    if (typeof word !== 'string' || !isWord(word, setup.length, setup.rules.alphabet))
      throw fieldError(
        code,
        `${field}.moves.${key}`,
        `${setup.length} letters of the alphabet`,
        word,
      );
  }
  return moves as Book['moves'];
}

/**
 * Whether a book was made for these words and rules, so that `createSolver` will take it.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { isBookFor } from '@recreo/core/solver';
 * import { fiveLetterBooks } from '@recreo/words-es/books';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * isBookFor(fiveLetterBooks.hard, { words: fiveLetters, mode: 'hard' }); // true
 * ```
 */
export const isBookFor = (book: Book, options: SolverOptions): boolean =>
  book.format === BOOK_FORMAT && book.digest === digestOf(setupFor({ ...options, book }));
