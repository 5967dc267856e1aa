import { fold, lowerCase } from '../letters.js';
import { definePuzzle, type Puzzle } from '../puzzles/define.js';
import { callback, optional } from '../schema.js';
import type { GuessReview, Sliced, Solver, SolverOptions } from '../solver/types.js';
import { gameInLine } from './migrations.js';
import { MODES, wordleSetup } from './options.js';
import { headline, squares } from './share.js';
import type { WordleAction, WordleEvent, WordleMode, WordleOptions, WordleView } from './types.js';
import { wordle } from './wordle.js';

/** The options of {@link wordlePuzzle}. Those of the rules are as in `wordle`. */
export interface WordlePuzzleOptions extends Pick<
  WordleOptions,
  'words' | 'attempts' | 'accents' | 'alphabet'
> {
  /** `createSolver`, to offer a review of finished games. It is called once for each mode. */
  readonly coach?: ((options: SolverOptions) => Solver) | undefined;
}

/** The part of {@link wordlePuzzle} that needs no words, for a puzzle that makes its Wordles in its own way. */
export const wordleGrading: Omit<
  Puzzle<WordleAction, WordleView, WordleEvent, WordleMode>,
  'game' | 'review'
> = {
  id: 'wordle',
  modes: MODES,
  firstGrade: 1,
  grade: ({ rows }, { won }) => (won ? rows.length : null),
  headline,
  squares,
};

/**
 * A Wordle a day. A word's clue, or the editor's note, shows once the game is over. An editor's
 * word of another length takes any letters as a guess, and has no review.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { wordlePuzzle } from '@recreo/core/puzzles';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const puzzle = wordlePuzzle({ words: fiveLetters });
 * ```
 */
export function wordlePuzzle(
  options: WordlePuzzleOptions,
): Puzzle<WordleAction, WordleView, WordleEvent, WordleMode, GuessReview> {
  const { coach, ...given } = options;
  optional(callback())(coach, 'invalid-options', 'options.coach');
  const { answers, clues, length, rules } = wordleSetup(given);
  const solvers = new Map<WordleMode, Solver>();

  function optionsFor(answer: string, mode: WordleMode, note: string | null): WordleOptions {
    const isListed = fold(answer, rules.alphabet).length === length;
    const list = isListed ? given.words : { answers: [], guesses: null };
    const clue = note ?? clues.get(answer) ?? clues.get(lowerCase(answer)) ?? '';
    return { ...given, words: { ...list, clues: { [answer]: clue } }, answer, mode, clueAt: 'end' };
  }

  /** The coach is never told the calendar, so its suggestions say nothing of the days to come. */
  function* review({ mode, rows }: WordleView): Sliced<GuessReview[]> {
    const solver = solvers.get(mode) ?? (coach as NonNullable<typeof coach>)({ ...given, mode });
    solvers.set(mode, solver);
    // An editor's word may be in no list, but it was possible all along.
    return (yield* solver.reviewing(rows)).map((each) => ({
      ...each,
      before: Math.max(each.before, 1),
      after: Math.max(each.after, 1),
    }));
  }

  return definePuzzle({
    ...wordleGrading,
    kind: `${length} letters of ${rules.alphabet}`,
    words: answers,
    game: ({ word, mode, clue }) => wordle(optionsFor(word, mode, clue)),
    ...(coach && { review, canReview: (view) => view.length === length && view.rows.length > 0 }),
    fromFormat1: (line) =>
      gameInLine(line, (answer, mode) => optionsFor(answer, mode, null), wordle),
  });
}
