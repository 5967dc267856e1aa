// Copied by `npm run words` from tools/words/src/format. Do not edit.
/** The words of one length. */
export interface WordList {
  /** Spelled properly, in the order of the daily calendar: day `n` is `answers[n]`. */
  readonly answers: readonly string[];
  /** Every accepted word, the answers too: lower-case, with ñ or ç and without accents, sorted. */
  readonly guesses: readonly string[];
}

/** A group of words for hangman. */
export interface Theme {
  /** In English, and the same in every release. */
  readonly id: string;
  /** In the words' language, for players. */
  readonly name: string;
  /** Words and a few phrases, spelled properly. */
  readonly words: readonly string[];
}

/** How far a learner of the language has come: roughly A1 to A2, B1 to B2, and beyond. */
export type Level = 'basic' | 'intermediate' | 'advanced';

/** What `buildBook`, of `@recreo/core/solver`, gave for one list and mode. */
export interface Book {
  /** The version of this shape. */
  readonly format: number;
  /** Stands for the words and rules that it was made for. */
  readonly digest: string;
  /** The guesses that it takes to play every answer once. */
  readonly total: number;
  /** How many of those games are lost. */
  readonly lost: number;
  /** Whether it is proved that no strategy does better. */
  readonly optimal: boolean;
  /** The next guess, by the marks so far. */
  readonly moves: Readonly<Record<string, string>>;
}

/** A list's book for each mode. */
export type Books = Readonly<Record<'normal' | 'hard' | 'ultra', Book>>;
