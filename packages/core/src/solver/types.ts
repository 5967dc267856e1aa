import type { WordleOptions, WordleRow } from '../wordle/types.js';

/** The options of {@link createSolver}. Each but `probes` and `book` means what it does in `wordle`. */
export interface SolverOptions extends Pick<
  WordleOptions,
  'words' | 'alphabet' | 'mode' | 'accents' | 'attempts'
> {
  /**
   * Which words it may suggest: the `answers`, which are everyday words, or any of the `dictionary`.
   * The default is the answers, unless the `book` was made for the dictionary.
   */
  readonly probes?: 'answers' | 'dictionary' | undefined;
  /** What {@link buildBook} gave for these same options. */
  readonly book?: Book | undefined;
}

/** The options of {@link buildBook}. */
export interface BookOptions extends Omit<SolverOptions, 'book'> {
  /** Hears what share of the work is done, from 0 up to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** The best guesses for the positions where a quick search would miss them. It is JSON. */
export interface Book {
  /** The version of this shape. */
  readonly format: number;
  /** Stands for the words and rules that it was made for. */
  readonly digest: string;
  /** The guesses that a solver with this book takes to play every answer once. */
  readonly total: number;
  /** How many of those games it loses. */
  readonly lost: number;
  /** Whether it is proved that no strategy loses fewer games, or as few with fewer guesses. */
  readonly optimal: boolean;
  /** The next guess, by the marks that the book's earlier guesses got: `''`, `'00120'`, `'00120 02210'`. */
  readonly moves: Readonly<Record<string, string>>;
}

/** Work that pauses after each small slice. Call `next` until it is `done`, or drop it. */
export type Sliced<Value> = Generator<undefined, Value, undefined>;

/** A played guess beside the solver's own. */
export interface GuessReview {
  /** What the player played. */
  readonly guess: string;
  /** The guess itself if it was as good as any, or else what `suggest` gives for the rows above. */
  readonly best: string | null;
  /** The number of candidates before the guess. */
  readonly before: number;
  /** The number of candidates after it. A winning guess is itself one. */
  readonly after: number;
  /** How many different rows of marks the guess could have had. */
  readonly groups: number;
  /** The same for `best`, which may give up a group to win sooner or to avoid a trap. */
  readonly bestGroups: number;
  /** The guesses that `best` takes on average, itself included. A lost game counts one more. */
  readonly expected: number;
  /** Skill: how many more guesses than `best` the guess takes on average. */
  readonly wasted: number;
  /**
   * Luck: how many guesses its marks saved, beside the average of those that it could have had. A
   * won game's length is the first row's `expected`, plus every `wasted`, less every `luck`.
   */
  readonly luck: number;
}

/**
 * A Wordle coach. Each method takes the `rows` of a view, and throws a `RecreoError` with the code
 * `invalid-argument` for bad ones. Every word that comes out is spelled as `answers` spells it.
 */
export interface Solver {
  /** The answers that fit the rows or, if none does, the words of the dictionary that do. */
  candidates(rows: readonly WordleRow[]): string[];
  /** The best next guess that the mode allows: one of the `candidates`, or else a probe. `null` if the game is won or nothing fits. */
  suggest(rows: readonly WordleRow[]): string | null;
  /** One review for each row. */
  review(rows: readonly WordleRow[]): GuessReview[];
  /** `suggest` in slices, for a page to run between frames. */
  suggesting(rows: readonly WordleRow[]): Sliced<string | null>;
  /** `review` in slices. */
  reviewing(rows: readonly WordleRow[]): Sliced<GuessReview[]>;
}
