import type { RecreoError } from '../error.js';
import type { Theme } from '../hangman/types.js';

/** Which column of a table holds what: an index from 0, or the name in its header, in any case. */
export interface WordListColumns {
  /** The words. The default is the column that the header names so. */
  readonly word?: number | string | undefined;
  /** The clues, or `null` for none. The default is the column that the header names so. */
  readonly clue?: number | string | null | undefined;
  /** The themes, or `null` for none. The default is the column that the header names so. */
  readonly theme?: number | string | null | undefined;
  /** Says that there are no columns: every cell is a word. */
  readonly everyCell?: boolean | undefined;
}

/** The options of {@link parseWordList}. */
export interface WordListOptions {
  /**
   * The game's letters. A word needs at least one. The default is the 27 Spanish letters. They
   * also give the words' language: Catalan with ç, else Spanish with ñ, else English.
   */
  readonly alphabet?: string | undefined;
  /** The name of the theme for words that have none. The default is `''`. */
  readonly theme?: string | undefined;
  /** What separates the cells of a text, such as `##`. With `'\n'`, each line is one entry. */
  readonly separator?: string | undefined;
  /** For a workbook, the `columns` of single sheets by their names, or `null` to leave one out. */
  readonly sheets?: Readonly<Record<string, WordListColumns | null>> | undefined;
  /** For a table whose columns the reader cannot tell apart, or tells wrongly. */
  readonly columns?: WordListColumns | undefined;
  /** Hears of each entry in the order of the text, those left out too. It is for an editor. */
  readonly onEntry?: ((entry: WordListEntry) => void) | undefined;
}

/** A word with its clue and its theme as they were written, and what became of it. */
export interface WordListEntry {
  /** The line or the row on which it starts, from 1. */
  readonly line: number;
  /** With any notes, as in `la mesa (f.)`. */
  readonly word: string;
  /** `''` if it has none. */
  readonly clue: string;
  /** `''` if it has none. */
  readonly theme: string;
  /** The word as its theme holds it, or `null` if it is left out. */
  readonly played: string | null;
  /** Why it was left out, or what was changed or doubted in it, however many the list has had. */
  readonly warnings: readonly WordListWarning[];
}

/** The exact cause of a warning. */
export type WordListWarningReason =
  | 'repeated'
  | 'too-long'
  | 'damaged'
  | 'no-letters'
  | 'no-word'
  | 'not-one-word'
  | 'above-header'
  | 'unread-columns'
  | 'title'
  | 'prose'
  | 'damaged-clue'
  | 'hidden-sheet'
  | 'unread-sheet'
  | 'no-value'
  | 'more'
  | 'no-theme'
  | 'not-a-word'
  | 'odd-clue'
  | 'extra-cells'
  | 'assumed-header'
  | 'assumed-clues'
  | 'assumed-phrases'
  | 'assumed-numbering'
  | 'assumed-theme'
  | 'maybe-heading'
  | 'no-clue'
  | 'long-clue'
  | 'note'
  | 'shortened'
  | 'true-or-false'
  | 'no-date'
  | 'bad-date'
  | 'repeated-date'
  | 'repeated-word'
  | 'date-order'
  | 'out-of-order'
  | 'wrong-weekday'
  | 'date-number'
  | 'unread-notes';

/** The exact cause of an error. */
export type WordListErrorReason =
  | 'empty'
  | 'unknown-columns'
  | 'two-columns'
  | 'missing-column'
  | 'themes-or-clues'
  | 'unknown-separator'
  | 'open-quote'
  | 'not-text'
  | 'not-workbook'
  | 'damaged-workbook'
  | 'too-many-bytes'
  | 'too-many-words'
  | 'too-many-cells'
  | 'no-days'
  | 'calendar-columns'
  | 'month-first';

/** What a sentence about a warning or an error needs. Each reason has its own few. */
export interface WordListValues {
  /** The sheet of a workbook. */
  readonly sheet?: string;
  /** The line or row of an error, from 1. */
  readonly line?: number;
  /** The word that is played, or the name of the column that holds the words. */
  readonly word?: string;
  /** What was read as a clue. */
  readonly clue?: string;
  /** A calendar's date: as `YYYY-MM-DD` where it was read, and else as it is written. */
  readonly date?: string;
  /** The column that was asked for: its name, or its place from 1. */
  readonly column?: string | number;
  /** A sign that may be the text's separator. */
  readonly separator?: string;
  /** The limit that was passed: megabytes, words, cells, characters or letters. */
  readonly max?: number;
  /** How many warnings are not listed. */
  readonly count?: number;
}

/** Something in a word list that its author should look at. */
export interface WordListWarning {
  /**
   * Left out: `duplicate`, `unplayable`, and `ignored` (a title, a column or a sheet). Kept:
   * `no-theme`, and `doubtful` (the reader assumed something, or it may not be a word).
   */
  readonly code: 'duplicate' | 'unplayable' | 'ignored' | 'no-theme' | 'doubtful';
  /** The line of the text on which the entry's row starts, from 1, or 0 if it has none. */
  readonly line: number;
  /** The text in question. */
  readonly entry: string;
  /** The reason, as an English sentence. It repeats neither the line nor the entry. */
  readonly message: string;
  /** The exact cause. */
  readonly reason: WordListWarningReason;
  /** With `reason`, `line` and `entry`, enough to write the warning in any language. */
  readonly values: WordListValues;
}

/** Why a list cannot be read. {@link isWordListError} recognises it. */
export interface WordListError extends RecreoError {
  /** The exact cause. */
  readonly reason: WordListErrorReason;
  /** With `reason`, enough to write the error in any language. */
  readonly values: WordListValues;
  /** If `columns` would settle it, the table's first rows, as `columns` counts them. Else none. */
  readonly rows: readonly (readonly string[])[];
  /** The ways in which an ambiguous list can be read, to choose from. Any other error has none. */
  readonly readings: readonly WordListReading[];
}

/** One way to read a list. */
export interface WordListReading {
  /** What to add to the reader's options. */
  readonly options: Pick<WordListOptions, 'separator' | 'columns' | 'sheets'>;
  /** Its first few entries. */
  readonly entries: readonly Pick<WordListEntry, 'word' | 'clue' | 'theme'>[];
}

/** What {@link parseWordList} returns. */
export interface WordList {
  /** At least one, each with at least one word, in the order of the text. */
  readonly themes: Theme[];
  /**
   * In the order of their lines: the first hundred, then the first of each other reason. If there
   * are more, the last has the reason `more` and counts them.
   */
  readonly warnings: WordListWarning[];
}
