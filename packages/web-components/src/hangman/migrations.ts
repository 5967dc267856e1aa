// The first two releases stored a page's list under a digest of what it held, or of `src` as written.
import { parseTopTen, type Theme } from '@recreo/core';
import { field, fieldsOf, type LocalData, type SavedGame } from '@recreo/core/local';
import type { Settings } from './setup.js';

const withoutClues = (theme: Theme | string): unknown =>
  typeof theme === 'string' ? theme : { ...theme, clues: undefined };

/** A list as its page wrote it, and by its words alone. */
function namesOf(settings: Settings, themes: readonly Theme[]): [unknown[], unknown[]] {
  const { words, src, level = 'advanced' } = settings;
  const { word, theme } = settings.columns ?? {};
  const rest = [
    settings.theme ?? null,
    ...(level !== 'advanced' && (words ?? src) === undefined ? [level] : []),
    ...((word ?? theme) === undefined ? [] : [{ word, theme }]),
  ];
  const bare = typeof words === 'string' ? themes.map(withoutClues) : words;
  return [
    [words ?? src ?? settings.themes ?? null, ...rest],
    [bare ?? src ?? settings.themes?.map(withoutClues) ?? null, ...rest],
  ];
}

/**
 * The keys that a list's run and top ten may have. The last may hold a pointer to the key of an
 * earlier version of the list.
 */
export function oldKeys(
  data: LocalData,
  settings: Settings,
  themes: readonly Theme[],
  keyOf: (list: unknown) => string,
): string[] {
  const [asWritten = '', ofWords = ''] = namesOf(settings, themes).map(keyOf);
  const { key: noted } = data.readFields(`list:${ofWords}`, { key: field.text });
  return [asWritten, noted, ofWords].filter(Boolean);
}

/** Two pages may have shared an old key, so its run counts only with a word of this list. */
export function ifOfList(old: SavedGame, words: readonly string[]): SavedGame | undefined {
  const { word } = fieldsOf(fieldsOf(fieldsOf(old.save).state).round);
  return words.some((each) => each.trim().normalize('NFC') === word) ? old : undefined;
}

/** An old key depends on the very words, so its top ten is copied before they change. Says whether it was. */
export function copyTopTen(data: LocalData, [own, ...earlier]: readonly string[]): boolean {
  const [table] = earlier.flatMap((key) => data.read(`top-ten:${key}`, parseTopTen) ?? []);
  return (
    table !== undefined &&
    !data.has(`top-ten:${own ?? ''}`) &&
    data.write(`top-ten:${own ?? ''}`, table)
  );
}
