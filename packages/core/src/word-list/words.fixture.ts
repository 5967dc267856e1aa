import { expect } from 'vitest';
import { RecreoError } from '../error.js';
import { parseWordList, type WordList, type WordListOptions } from './index.js';

type Input = Parameters<typeof parseWordList>[0];

/** A result in short: the words by theme, and each warning as `line code entry`. */
export function read(input: Input, options?: WordListOptions) {
  const { themes, warnings } = parseWordList(input, options);
  return {
    themes: Object.fromEntries(themes.map(({ name, words }) => [name, words])),
    warnings: warnings.map(({ line, code, entry }) => `${line} ${code} ${entry}`),
  };
}

/** The error that the input gives, as `code message`. */
export function refusal(input: Input, options?: WordListOptions): string {
  try {
    return `accepted ${JSON.stringify(read(input, options))}`;
  } catch (error) {
    if (error instanceof RecreoError) return `${error.code} ${error.message}`;
    throw error;
  }
}

/** One byte for each character. */
export const bytes = (text: string): Uint8Array => Uint8Array.from(text, (c) => c.charCodeAt(0));

export const ENCODERS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-16LE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

/** A list as `theme/word=clue` entries, and its warnings as `line reason`. */
export const summary = ({ themes, warnings }: WordList) => ({
  entries: themes.flatMap(({ name, words, clues = {} }) =>
    words.map(
      (word) =>
        `${name && `${name}/`}${word}${Object.hasOwn(clues, word) ? `=${clues[word]}` : ''}`,
    ),
  ),
  warnings: warnings.map(({ line, reason, values }) =>
    [values?.sheet, line, reason].filter((part) => part !== undefined).join(' '),
  ),
});

export const unshown = (text: string): string => text.replaceAll('⏎', '\n').replaceAll('⇥', '\t');

/** Reads a text whose line ends and tabs are written ⏎ and ⇥. */
export const readShown = (text: string, options?: WordListOptions) =>
  summary(parseWordList(unshown(text), options));

/** The error that a text written with ⏎ and ⇥ gives. */
export function errorOf(text: string, options?: WordListOptions) {
  try {
    return readShown(text, options);
  } catch (error) {
    return error;
  }
}

/** Reads a text written with ⏎ and ⇥, as one line: its entries, then `|` and any warnings. */
export function inShort(text: string, options?: WordListOptions): string {
  const { entries, warnings } = readShown(text, options);
  return [entries.join('; '), warnings.join(', ')].filter(Boolean).join(' | ');
}

/** The warnings of such a text, whole. */
export const warningsOf = (text: string, options?: WordListOptions) =>
  parseWordList(unshown(text), options).warnings;

/** The body of a test whose rows are such a text and what it gives in short. */
export const reads = (text: string, expected: string): void => expect(inShort(text)).toBe(expected);
