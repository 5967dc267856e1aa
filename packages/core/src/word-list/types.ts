import type { Theme } from '../hangman/types.js';

/** The options of {@link parseWordList}. */
export interface WordListOptions {
  /** The game's letters. A word needs at least one. The default is the 27 Spanish letters. */
  readonly alphabet?: string | undefined;
  /** The name of the theme for words that have none. The default is `''`. */
  readonly theme?: string | undefined;
}

/** Something in a word list that its author should look at. */
export interface WordListWarning {
  /**
   * Left out: `duplicate`, `unplayable`, and `ignored` (a row above the header, or a column that
   * may hold themes). Kept: `no-theme`, and `doubtful` (it may be more or other than a word).
   */
  readonly code: 'duplicate' | 'unplayable' | 'ignored' | 'no-theme' | 'doubtful';
  /** The line of the text on which the entry's row starts, from 1. */
  readonly line: number;
  /** The text in question. */
  readonly entry: string;
  /** The reason, as an English sentence. It repeats neither the line nor the entry. */
  readonly message: string;
}

/** What {@link parseWordList} returns. */
export interface WordList {
  /** At least one, each with at least one word, in the order of the text. */
  readonly themes: Theme[];
  /** In the order of their lines. */
  readonly warnings: WordListWarning[];
}

/** A row with something in it. Its cells are trimmed. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Whether a delimiter other than the text's own stands outside quotes. */
  readonly mixed: boolean;
}

/** Takes what a layout finds, in the order of the text. */
export interface Collector {
  readonly add: (line: number, word: string, theme?: string) => void;
  readonly warn: (
    code: WordListWarning['code'],
    line: number,
    entry: string,
    message: string,
  ) => void;
}
