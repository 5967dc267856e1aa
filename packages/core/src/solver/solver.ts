import { markLetters } from '../wordle/marks.js';
import type { WordleRow } from '../wordle/types.js';
import { checkRows, solverSetup } from './options.js';
import { groupsOf } from './ranking.js';
import { plan } from './search.js';
import { finish, keeping } from './slices.js';
import type { GuessReview, Sliced, Solver, SolverOptions } from './types.js';

/** Hints that are kept, so that a solver on a server does not grow for ever. */
const MAX_HINTS = 10_000;

/**
 * A Wordle coach for any word list. Give it the game's options, and keep it: it remembers its
 * hints, of which the first is by far the dearest.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, wordle } from '@recreo/core';
 * import { createSolver } from '@recreo/core/solver';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const solver = createSolver({ words: fiveLetters, mode: 'hard' });
 * const session = createSession(wordle({ words: fiveLetters, mode: 'hard' }));
 * const word = solver.suggest(session.view.rows);
 * if (word) session.send({ type: 'guess', word });
 * ```
 */
export function createSolver(options: SolverOptions): Solver {
  const setup = solverSetup(options);
  const { rules, answers, guesses } = setup;
  const hints = new Map<string, string | null>();
  const spell = (word: string): string => setup.spellings.get(word) ?? word;

  function* fitting(rows: readonly WordleRow[]): Sliced<string[]> {
    const meter = { spent: 0 };
    const fits = (target: string): boolean =>
      rows.every(({ word, marks }) =>
        markLetters(word, target).every((mark, position) => mark === marks[position]),
      );
    const found = yield* keeping(meter, answers, fits);
    return found.length ? found : [...new Set(yield* keeping(meter, guesses, fits))];
  }

  function* hinting(rows: readonly WordleRow[]): Sliced<string | null> {
    if (rows.some(({ marks }) => marks.every((mark) => mark === 'correct'))) return null;
    const key = JSON.stringify(rows);
    let hint = hints.get(key);
    if (hint === undefined) {
      const search = { mode: rules.mode, spent: 0 };
      const candidates = yield* fitting(rows);
      hint = (yield* plan(search, candidates, guesses, rows, rules.attempts - rows.length)).guess;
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
    const played: WordleRow[] = [];
    const reviews: GuessReview[] = [];
    let before = answers;
    for (const row of checkRows(setup, rows)) {
      const best = yield* hinting(played);
      played.push(row);
      const after = yield* fitting(played);
      reviews.push({
        guess: spell(row.word),
        best: best && spell(best),
        before: before.length,
        after: after.length,
        groups: groupsOf(row.word, before).length,
        bestGroups: best ? groupsOf(best, before).length : 0,
      });
      before = after;
    }
    return reviews;
  }

  return {
    candidates: (rows) => finish(fitting(checkRows(setup, rows))).map(spell),
    suggest: (rows) => finish(suggesting(rows)),
    review: (rows) => finish(reviewing(rows)),
    suggesting,
    reviewing,
  };
}
