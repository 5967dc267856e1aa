/** The words of one length. */
export interface WordList {
  /** Spelled properly, in the order of the daily calendar: day `n` is `answers[n]`. */
  readonly answers: readonly string[];
  /** Every accepted word, the answers too: lower-case, with ñ and without accents, sorted. */
  readonly guesses: readonly string[];
}

/** A group of words for hangman. */
export interface Theme {
  /** In English, and the same in every release. */
  readonly id: string;
  /** In Spanish, for players. */
  readonly name: string;
  /** Words and a few phrases, spelled properly. */
  readonly words: readonly string[];
}

/** How far a learner of Spanish has come: roughly A1 to A2, B1 to B2, and beyond. */
export type Level = 'basic' | 'intermediate' | 'advanced';
