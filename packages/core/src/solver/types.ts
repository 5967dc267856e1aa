import type { WordleOptions, WordleRow } from '../wordle/types.js';

/** The options of {@link createSolver}. Each means what it does in `wordle`. */
export type SolverOptions = Pick<
  WordleOptions,
  'words' | 'alphabet' | 'mode' | 'accents' | 'attempts'
>;

/** Work that pauses after each small slice. Call `next` until it is `done`, or drop it. */
export type Sliced<Value> = Generator<undefined, Value, undefined>;

/** A played guess beside the solver's own. */
export interface GuessReview {
  /** What the player played. */
  readonly guess: string;
  /** What `suggest` gives for the rows above this one. */
  readonly best: string | null;
  /** The number of candidates before the guess. */
  readonly before: number;
  /** The number of candidates after it. A winning guess is itself one. */
  readonly after: number;
  /** How many different rows of marks the guess could have had. */
  readonly groups: number;
  /** The same for `best`, which may give up a group to win sooner or to avoid a trap. */
  readonly bestGroups: number;
}

/**
 * A Wordle coach. Each method takes the `rows` of a view, and throws a `RecreoError` with the code
 * `invalid-argument` for bad ones. Every word that comes out is spelled as `answers` spells it.
 */
export interface Solver {
  /** The answers that fit the rows or, if none does, the words of the dictionary that do. */
  candidates(rows: readonly WordleRow[]): string[];
  /** The best next guess that the mode allows. `null` if the game is won or nothing fits. */
  suggest(rows: readonly WordleRow[]): string | null;
  /** One review for each row. */
  review(rows: readonly WordleRow[]): GuessReview[];
  /** `suggest` in slices, for a page to run between frames. */
  suggesting(rows: readonly WordleRow[]): Sliced<string | null>;
  /** `review` in slices. */
  reviewing(rows: readonly WordleRow[]): Sliced<GuessReview[]>;
}
