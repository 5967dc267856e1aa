import { spelled } from '../clues.js';
import type { AnyGame, Game, Result } from '../game.js';
import {
  callback,
  boolean,
  list,
  optional,
  satisfying,
  strictObject,
  string,
  integer,
  type Schema,
} from '../schema.js';
import { checkGame } from '../check-game.js';
import type { Calls } from '../session/stored-move.js';
import type { Sliced } from '../solver/types.js';

const MAX_WORDS = 1_000_000;

/** What one game of a puzzle is made from. */
export interface Deal<Mode> {
  /** The same for everyone on a day. The game is started from it too. */
  readonly seed: string;
  /** The editor's word, or one of the puzzle's `words`, or `''` if it has none. */
  readonly word: string;
  /** The editor's note on that word, or `null`. */
  readonly clue: string | null;
  /** One of the puzzle's `modes`, or `null` if it has none. */
  readonly mode: Mode;
}

/** What makes a game a daily puzzle. {@link definePuzzle} checks it. */
export interface Puzzle<Action, View, Event, Mode extends string | null = null, Review = never> {
  /** 1 to 40 of a-z, 0-9 and -. It begins the keys in a store. */
  readonly id: string;
  /** Makes the game for a deal. All of them take the same moves. */
  game(deal: Deal<Mode>): Game<unknown, Action, View, Event>;
  /** A finished game's bar in the chart, such as its tries, errors or levels: up to 1,000, or `null` for none. */
  grade(view: View, result: Result): number | null;
  /** The grade of the chart's first bar. The default is 0. */
  readonly firstGrade?: number | undefined;
  /** What a finished game shares, which is never its answer. */
  squares(view: View): string;
  /** What a finished game shares beside its number, such as `3/6`. */
  headline?(view: View, result: Result): string;
  /** Dealt one a day, each once before any comes again. */
  readonly words?: readonly string[] | undefined;
  /** What a player may choose from. The first is the default. */
  readonly modes?: readonly Mode[] | undefined;
  /** A coach's verdicts on a finished game. A generator is run in slices, between other requests. */
  review?(view: View): readonly Review[] | Sliced<readonly Review[]>;
  /** Whether a game has a review. By default, all have if there is a `review`. */
  canReview?(view: View): boolean;
  /** What two puzzles with one id must agree on to share a store's players, such as their alphabet. */
  readonly kind?: string | undefined;
  /** Set by a puzzle whose view must show its answer, or that no network is quick enough for. A handler refuses it. */
  readonly pageOnly?: boolean | undefined;
  /**
   * Reads a game as a player's record of format 1 has it.
   * @internal
   */
  fromFormat1?(line: string): Calls & { word: string; mode: Mode; state: unknown };
}

/** A puzzle of any game. */
export type AnyPuzzle = Puzzle<unknown, unknown, unknown, string | null, unknown>;

export const nameSchema = (): Schema<string> =>
  satisfying(
    '1 to 40 of a-z, 0-9 and -',
    (value) => typeof value === 'string' && /^[a-z\d-]{1,40}$/.test(value),
  );

/** One of a puzzle's games, for what they all have in common. */
export const sampleOf = (puzzle: AnyPuzzle, word = puzzle.words?.[0] ?? ''): AnyGame =>
  puzzle.game({ seed: '', word, clue: null, mode: puzzle.modes?.[0] ?? null });

/**
 * Makes any game a daily puzzle, with free play, past days, statistics and sharing.
 *
 * @throws `RecreoError` with the code `invalid-options`, naming the part that is missing or wrong.
 * @example
 * ```ts
 * import { wordle } from '@recreo/core';
 * import { definePuzzle } from '@recreo/core/puzzles';
 *
 * const planets = definePuzzle({
 *   id: 'planets',
 *   words: ['marte', 'venus', 'urano'],
 *   game: ({ word }) => wordle({ words: { answers: [word], guesses: null }, attempts: 3 }),
 *   grade: (view, result) => (result.won ? result.errors : null),
 *   squares: (view) => '🪐'.repeat(view.rows.length),
 * });
 * ```
 */
export function definePuzzle<
  Action,
  View,
  Event,
  const Mode extends string | null = null,
  Review = never,
>(
  definition: Puzzle<Action, View, Event, Mode, Review>,
): Puzzle<Action, View, Event, Mode, Review> {
  const { words } = strictObject({
    id: nameSchema(),
    game: callback(),
    grade: callback(),
    firstGrade: optional(integer()),
    squares: callback(),
    headline: optional(callback()),
    words: optional(list(string(1), 1, MAX_WORDS)),
    modes: optional(list(string(1), 1, 100)),
    review: optional(callback()),
    canReview: optional(callback()),
    kind: optional(string(0, 1000)),
    pageOnly: optional(boolean()),
    fromFormat1: optional(callback()),
  })(definition, 'invalid-options', 'puzzle');
  const puzzle = { ...definition, ...(words && { words: words.map(spelled) }) };
  checkGame(sampleOf(puzzle));
  return puzzle;
}
