// What the stages of the reader hand to each other.
import type { WordListValues, WordListWarningReason } from './types.js';

/** A row with something in it. Its cells are trimmed. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Whether its last two cells were one, written as `word: clue`. */
  readonly isPair?: boolean;
  /** Whether it is one cell, merged across columns. */
  readonly isBanner?: boolean;
}

/** Rows that can be gone through again. A text can have millions, too many to hold at once. */
export interface Rows {
  forEach(visit: (row: Row) => void): void;
}

/** The index of each column from 0, or -1 if there is none. */
export interface ColumnIndexes {
  readonly word: number;
  readonly clue: number;
  readonly theme: number;
}

/** A text, or one sheet of a workbook, as rows. */
export interface Sheet {
  readonly rows: Rows;
  /** The first rows, from which the layout is judged. */
  readonly head: readonly Row[];
  /** `words`: every cell is a word, as in one typed line. `phrases`: commas are part of the words. */
  readonly shape?: 'words' | 'phrases' | undefined;
  /** Whether the text is a single line with no end, which cannot be a header. */
  readonly isOneLine?: boolean;
  /** Whether the format marks its headings, so that no other line is one. */
  readonly marksHeadings?: boolean;
  /** Whether the format says that the first row is a header. */
  readonly hasHeader?: boolean | undefined;
  /** The columns that a flash-card export declares. */
  readonly cards?: ColumnIndexes | undefined;
}

export interface Entry {
  readonly line: number;
  readonly word: string;
  readonly clue?: string | undefined;
  readonly theme?: string | undefined;
  /** Whether its place in its line suggests that it is more than one word. */
  readonly isOdd?: boolean;
}

export type Warn = (
  reason: WordListWarningReason,
  line: number,
  entry: string,
  values?: WordListValues,
) => void;

/** Takes what a layout finds, in the order of the text. */
export interface Collector {
  readonly add: (entry: Entry) => void;
  readonly warn: Warn;
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export const isWide = (row: Row): boolean => filled(row).length > 1;

export const mapRows = (sheet: Sheet, change: (row: Row) => Row): Sheet => ({
  ...sheet,
  head: sheet.head.map(change),
  rows: { forEach: (visit) => sheet.rows.forEach((row) => visit(change(row))) },
});

/** What a format knows of a line beside its rows, such as a heading or a formula's error. */
export interface Aside {
  readonly line: number;
  readonly reason: WordListWarningReason;
  readonly text: string;
}

/**
 * Reads with a collector that reports each aside in its place, and gives entries that have no theme
 * of their own the last `assumed-theme` above them.
 */
export function withAsides(
  { add, warn }: Collector,
  asides: readonly Aside[],
  read: (collector: Collector) => void,
): void {
  let next = 0;
  let theme: string | undefined;
  function reportUpTo(last: number): void {
    for (let aside; (aside = asides[next]) && aside.line <= last; next++) {
      warn(aside.reason, aside.line, aside.text);
      if (aside.reason === 'assumed-theme') theme = aside.text;
    }
  }
  read({
    warn(reason, line, entry, values) {
      reportUpTo(line);
      warn(reason, line, entry, values);
    },
    add(entry) {
      reportUpTo(entry.line);
      add({ ...entry, theme: entry.theme ?? theme });
    },
  });
  reportUpTo(Infinity);
}
