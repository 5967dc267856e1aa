import type { WordleRow } from '../wordle/types.js';
import { checkBook, lookUp, setupFor } from './book.js';
import { CAREFUL, quickIn } from './depths.js';
import { fitting, isWon, searching } from './hint.js';
import { checkRows } from './options.js';
import { reviewing as reviewingLetters } from './review.js';
import { finish } from './slices.js';
import type { GuessReview, Sliced, Solver, SolverOptions } from './types.js';

/** Hints that are kept, so that a solver on a server does not grow for ever. */
const MAX_HINTS = 10_000;

/**
 * A Wordle coach for any word list, which suggests only its answers. Give it the game's options, and keep it: it remembers its
 * hints. With a `book` they are better and come at once.
 *
 * Answers that differ only in ignored accents count as one. An editor's answer is found only if the
 * dictionary has it, and a review's `after` can pass `before` in the row that rules out the last
 * listed answer.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, wordle } from '@recreo/core';
 * import { createSolver } from '@recreo/core/solver';
 * import { fiveLetterBooks } from '@recreo/words-es/books';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const solver = createSolver({ words: fiveLetters, mode: 'hard', book: fiveLetterBooks.hard });
 * const session = createSession(wordle({ words: fiveLetters, mode: 'hard' }));
 * const word = solver.suggest(session.view.rows);
 * if (word) session.send({ type: 'guess', word });
 * ```
 */
export function createSolver(options: SolverOptions): Solver {
  const setup = setupFor(options);
  const moves = options.book === undefined ? undefined : checkBook(setup, options.book);
  const depth = moves ? quickIn(setup.rules.mode) : CAREFUL;
  const hints = new Map<string, string | null>();
  const spell = (word: string): string => setup.spellings.get(word) ?? word;

  function* hinting(rows: readonly WordleRow[]): Sliced<string | null> {
    if (isWon(rows)) return null;
    const key = JSON.stringify(rows);
    let hint = (moves && lookUp(moves, rows)) ?? hints.get(key);
    if (hint === undefined) {
      hint = yield* searching(setup, rows, yield* fitting(setup, rows), depth);
      if (hints.size >= MAX_HINTS) hints.clear();
      hints.set(key, hint);
    }
    return hint;
  }

  function* suggesting(rows: readonly WordleRow[]): Sliced<string | null> {
    const hint = yield* hinting(checkRows(setup, rows));
    return hint && spell(hint);
  }

  function* reviewing(rows: readonly WordleRow[]): Sliced<GuessReview[]> {
    const reviews = yield* reviewingLetters(setup, hinting, checkRows(setup, rows));
    return reviews.map((review) => ({
      ...review,
      guess: spell(review.guess),
      best: review.best && spell(review.best),
    }));
  }

  return {
    candidates: (rows) => finish(fitting(setup, checkRows(setup, rows))).map(spell),
    suggest: (rows) => finish(suggesting(rows)),
    review: (rows) => finish(reviewing(rows)),
    suggesting,
    reviewing,
  };
}
