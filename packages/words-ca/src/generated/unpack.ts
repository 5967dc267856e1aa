// Copied by `npm run words` from tools/words/src/format. Do not edit.
import { LEVELS } from './levels.js';
import type { Level, Theme, WordList } from './types.js';

/** The character code of `0`. */
export const FIRST_DIGIT = 48;

/** An answer's place among the guesses is three digits, from `0` upwards, in the least base that fits. */
export const baseFor = (guesses: readonly string[]): number =>
  Math.floor(Math.cbrt(guesses.length + 0.5)) + 1;

/**
 * Sorted words of one length are stored as what each changes at the end of the word before, with
 * a capital first: `GatasOsEmir` is gatas, gatos, gemir. It gzips to a third of a JSON list.
 */
export function unpackGuesses(packed: string): string[] {
  let word = '';
  return packed
    .split(/(?=[A-Z\xd1\xc7])/)
    .map((ending) => (word = word.slice(0, -ending.length) + ending.toLowerCase()));
}

/** An answer is its place among the guesses or, if it has accents, its spelling between spaces. */
function unpackAnswers(packed: string, guesses: readonly string[]): string[] {
  const base = baseFor(guesses);
  const place = (digits: string): number =>
    [0, 1, 2].reduce((sum, at) => sum * base + digits.charCodeAt(at) - FIRST_DIGIT, 0);
  return (packed.match(/ \S+ |.../g) ?? []).map((entry) =>
    entry.startsWith(' ') ? entry.trim() : (guesses[place(entry)] as string),
  );
}

/** The lists are frozen, so that a game which has checked them once need not look again. */
export function unpackWords(packedAnswers: string, packedGuesses: string): WordList {
  const guesses = unpackGuesses(packedGuesses);
  const answers = unpackAnswers(packedAnswers, guesses);
  return { answers: Object.freeze(answers), guesses: Object.freeze(guesses) };
}

/**
 * A theme is its id, its name and its words. Each starts with how many characters it shares with
 * the one before: `0oso hormiguero4polar`.
 */
export const unpackThemes = (packed: string): Theme[] =>
  packed.split(';').map((theme) => {
    let entry = '';
    const [id = '', name = '', ...words] = theme
      .split(/(?=\d)/)
      .map((change) => (entry = entry.slice(0, Number(change[0])) + change.slice(1)));
    return { id, name, words };
  });

/** @param levels - For each theme, a digit a word: its place in `LEVELS`. */
export function upTo(themes: readonly Theme[], levels: readonly string[], level: Level): Theme[] {
  const hardest = LEVELS.indexOf(level);
  if (hardest < 0) {
    throw new RangeError(`level must be one of ${LEVELS.join(', ')}, not ${JSON.stringify(level)}`);
  }
  return themes.map((theme, index) => ({
    ...theme,
    words: theme.words.filter((_, place) => Number(levels[index]?.[place]) <= hardest),
  }));
}
