// Writes the packed strings that format/unpack.ts reads and describes.
import { LEVELS } from './format/levels.js';
import { baseFor, FIRST_DIGIT } from './format/unpack.js';
import type { ThemeFile } from './lists.js';

/** How many characters two words have in common at their start. */
function sharedStart(word: string, other: string): number {
  let shared = 0;
  while (shared < word.length && word[shared] === other[shared]) shared++;
  return shared;
}

export function packGuesses(sorted: readonly string[]): string {
  const endings = sorted.map((word, index) =>
    word.slice(sharedStart(word, sorted[index - 1] ?? '')),
  );
  return endings.map((ending) => ending.charAt(0).toUpperCase() + ending.slice(1)).join('');
}

export function packAnswers(answers: readonly string[], guesses: readonly string[]): string {
  const base = baseFor(guesses);
  const digits = (place: number): string =>
    String.fromCharCode(
      ...[base * base, base, 1].map((unit) => FIRST_DIGIT + (Math.floor(place / unit) % base)),
    );
  const places = new Map(guesses.map((word, place) => [word, digits(place)]));
  return answers.map((word) => places.get(word) ?? ` ${word} `).join('');
}

function packTheme({ id, name, words }: ThemeFile): string {
  const entries = [id, name, ...words];
  const odd = entries.find((entry) => /[\d;]/.test(entry));
  if (odd) throw new Error(`lists/themes/${id}.txt: "${odd}" has a digit or a semicolon.`);
  const changes = entries.map((entry, index) => {
    const shared = Math.min(9, sharedStart(entry, entries[index - 1] ?? ''));
    return `${shared}${entry.slice(shared)}`;
  });
  return changes.join('');
}

export const packThemes = (themes: readonly ThemeFile[]): string => themes.map(packTheme).join(';');

/** A digit a word: its level's place in `LEVELS`. */
export const packLevels = ({ levels }: ThemeFile): string =>
  levels.map((written) => LEVELS.findIndex((level) => level === written)).join('');
