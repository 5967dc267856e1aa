import { LEVELS } from '../src/levels.js';
import { baseFor } from '../src/unpack.js';
import type { Pair, ThemeFile } from './lists.js';

const GENERATED = '// Written by `npm run words` from the files in lists/. Do not edit.';

// A comment that starts with `!` is kept by bundlers, so the notice travels with the data.
const NOTICE = `/*! Spanish words of @recreo/words-es (see its NOTICE.md). Derived from the LibreOffice
dictionaries by Santiago Bosio and others, under the Mozilla Public License 1.1
(https://www.mozilla.org/MPL/1.1/), and from the public-domain list of Debian's wspanish.
Chosen with frequencies from OpenSubtitles 2024 via OPUS (Helsinki-NLP, https://opus.nlpl.eu/),
ODC-BY. */`;

/** How many characters two words have in common at their start. */
function sharedStart(word: string, other: string): number {
  let shared = 0;
  while (shared < word.length && word[shared] === other[shared]) shared++;
  return shared;
}

/** The writer of what `unpack` reads: each word as its change to the end of the one before. */
function packGuesses(sorted: readonly string[]): string {
  const endings = sorted.map((word, index) =>
    word.slice(sharedStart(word, sorted[index - 1] ?? '')),
  );
  return endings.map((ending) => ending.charAt(0).toUpperCase() + ending.slice(1)).join('');
}

function packAnswers(answers: readonly string[], guesses: readonly string[]): string {
  const base = baseFor(guesses);
  const digits = (place: number): string =>
    String.fromCharCode(
      ...[base * base, base, 1].map((unit) => 48 + (Math.floor(place / unit) % base)),
    );
  const places = new Map(guesses.map((word, place) => [word, digits(place)]));
  return answers.map((word) => places.get(word) ?? ` ${word} `).join('');
}

// The `string` annotations keep the data out of the type declarations.
export const wordsModule = (
  answers: readonly string[],
  guesses: readonly string[],
): string => `${GENERATED}
export const answers: string = ${JSON.stringify(packAnswers(answers, guesses))};
${NOTICE}
export const guesses: string = ${JSON.stringify(packGuesses(guesses))};
`;

/** The writer of what `unpackThemes` reads. */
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

const packLevels = ({ levels }: ThemeFile): string =>
  levels.map((written) => LEVELS.findIndex((level) => level === written)).join('');

export const themesModule = (themes: readonly ThemeFile[]): string => `${GENERATED}
export const packedThemes: string = ${JSON.stringify(themes.map(packTheme).join(';'))};
/** For each theme, a digit a word: its place in \`LEVELS\`. */
export const packedLevels: readonly string[] = ${JSON.stringify(themes.map(packLevels))};
`;

export const meaningsModule = (meanings: readonly Pair[]): string => `${GENERATED}
export const sentences: Record<string, string> = ${JSON.stringify(Object.fromEntries(meanings), null, 2)};
`;
