import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Language } from './language.js';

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
  readonly language: Language;
  readonly folder: URL;
  /** By length, in the daily order. */
  readonly answers: ReadonlyMap<number, readonly string[]>;
  readonly themes: readonly ThemeFile[];
  readonly supplement: readonly string[];
  readonly notWords: readonly string[];
  readonly offensive: readonly string[];
  readonly themeExceptions: readonly string[];
  readonly meanings: readonly Pair[];
  readonly meaningExceptions: readonly string[];
}

/** A file that a language has no need of has no lines. */
function readLines(folder: URL, path: string): string[] {
  const file = new URL(path, folder);
  const text = existsSync(file) ? readFileSync(file, 'utf8').normalize('NFC') : '';
  return text.split('\n').map((line) => line.trim());
}

/** A file's entries: one a line, without blank lines and `#` comments. */
export const readEntries = (folder: URL, path: string): string[] =>
  readLines(folder, path).filter((line) => line !== '' && !line.startsWith('#'));

/** @param folder - That of the language's package. */
export function readLists(language: Language, folder: URL): Lists {
  const entries = (name: string): string[] => readEntries(folder, `lists/${name}`);
  // A line without a colon has an empty text, which the checks report.
  const pairs = (name: string): Pair[] =>
    entries(name).map((line) => {
      const [word = '', ...text] = line.split(':');
      return [word.trim(), text.join(':').trim()];
    });
  const filesIn = (name: string): string[] =>
    readdirSync(new URL(`lists/${name}/`, folder))
      .filter((file) => file.endsWith('.txt'))
      .sort();

  function readTheme(file: string): ThemeFile {
    const name = /^# (.+)/.exec(readLines(folder, `lists/themes/${file}`)[0] ?? '')?.[1];
    if (name === undefined) throw new Error(`${file}: the first line must be "# " and the name.`);
    const lines = pairs(`themes/${file}`);
    const [words, levels] = [lines.map(([word]) => word), lines.map(([, level]) => level)];
    return { id: file.replace(/\.txt$/, ''), name, words, levels };
  }

  const lengths = Object.values(language.lengths);
  return {
    language,
    folder,
    answers: new Map(lengths.map((length) => [length, entries(`answers/${length}.txt`)])),
    themes: filesIn('themes').map(readTheme),
    supplement: entries('supplement.txt'),
    notWords: entries('not-words.txt'),
    offensive: entries('offensive.txt'),
    themeExceptions: entries('theme-exceptions.txt'),
    meanings: filesIn('meanings').flatMap((file) => pairs(`meanings/${file}`)),
    meaningExceptions: entries('meaning-exceptions.txt'),
  };
}
