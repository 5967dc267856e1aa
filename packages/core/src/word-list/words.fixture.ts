import { RecreoError } from '../error.js';
import { parseWordList, type WordListOptions } from './index.js';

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
  'UTF-16LE': (text: string) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(text, 'utf16le').swap16(),
};
