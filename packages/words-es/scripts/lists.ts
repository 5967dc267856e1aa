import { readdirSync, readFileSync } from 'node:fs';
import { LENGTHS } from './spelling.js';

export const PACKAGE = new URL('../', import.meta.url);

/** A line of the form `word: text`. */
export type Pair = readonly [word: string, text: string];

export interface ThemeFile {
  readonly id: string;
  readonly name: string;
  readonly words: readonly string[];
  /** The level of each word, as written. */
  readonly levels: readonly string[];
}

/** The curated text files, read. */
export interface Lists {
  /** By length, in the daily order. */
  readonly answers: ReadonlyMap<number, readonly string[]>;
  readonly themes: readonly ThemeFile[];
  readonly supplement: readonly string[];
  readonly notWords: readonly string[];
  readonly noPlural: readonly string[];
  readonly offensive: readonly string[];
  readonly themeExceptions: readonly string[];
  readonly meanings: readonly Pair[];
  readonly meaningExceptions: readonly string[];
}

function readLines(path: string): string[] {
  const text = readFileSync(new URL(path, PACKAGE), 'utf8').normalize('NFC');
  return text.split('\n').map((line) => line.trim());
}

/** A file's entries: one a line, without blank lines and `#` comments. */
export const readEntries = (path: string): string[] =>
  readLines(path).filter((line) => line !== '' && !line.startsWith('#'));

/** A line without a colon has an empty text, which the checks report. */
const readPairs = (path: string): Pair[] =>
  readEntries(path).map((line) => {
    const [word = '', ...text] = line.split(':');
    return [word.trim(), text.join(':').trim()];
  });

function readTheme(file: string): ThemeFile {
  const path = `lists/themes/${file}`;
  const name = /^# (.+)/.exec(readLines(path)[0] ?? '')?.[1];
  if (name === undefined) throw new Error(`${path}: the first line must be "# " and the name.`);
  const pairs = readPairs(path);
  return {
    id: file.replace(/\.txt$/, ''),
    name,
    words: pairs.map(([word]) => word),
    levels: pairs.map(([, level]) => level),
  };
}

const textFilesIn = (folder: string): string[] =>
  readdirSync(new URL(folder, PACKAGE))
    .filter((file) => file.endsWith('.txt'))
    .sort();

export function readLists(): Lists {
  return {
    answers: new Map(
      Object.values(LENGTHS).map((length) => [length, readEntries(`lists/answers/${length}.txt`)]),
    ),
    themes: textFilesIn('lists/themes/').map(readTheme),
    supplement: readEntries('lists/supplement.txt'),
    notWords: readEntries('lists/not-words.txt'),
    noPlural: readEntries('lists/no-plural.txt'),
    offensive: readEntries('lists/offensive.txt'),
    themeExceptions: readEntries('lists/theme-exceptions.txt'),
    meanings: textFilesIn('lists/meanings/').flatMap((file) => readPairs(`lists/meanings/${file}`)),
    meaningExceptions: readEntries('lists/meaning-exceptions.txt'),
  };
}
