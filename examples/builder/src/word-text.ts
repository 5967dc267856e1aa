import { RecreoError, type Theme } from '@recreo/core';
import { parseWordList, type WordList } from '@recreo/core/word-list';

const quoted = (cell: string): string =>
  /[",;|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** A list as a table that reads back the same, whatever the file's own layout and encoding were. */
export function tableOf(themes: readonly Theme[]): string {
  if (themes.every(({ name }) => name === '')) {
    return ['Palabra', ...themes.flatMap(({ words }) => words.map(quoted))].join('\n');
  }
  const rows = themes.flatMap(({ name, words }) =>
    words.map((word) => `${quoted(word)};${quoted(name)}`),
  );
  return ['Palabra;Tema', ...rows].join('\n');
}

export function readWords(input: string | ArrayBuffer): WordList | RecreoError {
  try {
    return parseWordList(input);
  } catch (error) {
    if (error instanceof RecreoError) return error;
    throw error;
  }
}
