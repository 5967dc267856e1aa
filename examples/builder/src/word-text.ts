import {
  CATALAN_ALPHABET,
  ENGLISH_ALPHABET,
  RecreoError,
  SPANISH_ALPHABET,
  type Theme,
} from '@recreo/core';
import { parseWordList, type WordList, type WordListOptions } from '@recreo/core/word-list';
import { isWorkbook, parseWorkbook } from '@recreo/core/workbook';

export const ALPHABETS = { es: SPANISH_ALPHABET, ca: CATALAN_ALPHABET, en: ENGLISH_ALPHABET };

const quoted = (cell: string): string =>
  /[",;|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/**
 * A list as a table that reads back the same, whatever the file's own layout and encoding were. It
 * has only the columns that it needs.
 */
export function tableOf(themes: readonly Theme[]): string {
  const entries = themes.flatMap(({ name, words, clues = {} }) =>
    words.map((word) => ({
      Palabra: word,
      Tema: name,
      Pista: (Object.hasOwn(clues, word) && clues[word]) || '',
    })),
  );
  const header = (['Palabra', 'Tema', 'Pista'] as const).filter((name) =>
    entries.some((entry) => entry[name]),
  );
  const rows = entries.map((entry) => header.map((name) => quoted(entry[name])));
  return [header, ...rows].map((cells) => cells.join(';')).join('\n');
}

export async function readWords(
  input: string | ArrayBuffer,
  options: WordListOptions,
): Promise<WordList | RecreoError> {
  try {
    return typeof input !== 'string' && isWorkbook(input)
      ? await parseWorkbook(input, options)
      : parseWordList(input, options);
  } catch (error) {
    if (error instanceof RecreoError) return error;
    throw error;
  }
}
