import type { Clues } from '../clues.js';
import { lowerCase } from '../letters.js';
import { drawOne } from '../rng.js';
import type { HangmanPast } from './types.js';

/** A checked theme. A set keeps its words in the caller's order. */
export interface Deck {
  readonly id: string;
  readonly name: string;
  readonly words: ReadonlySet<string>;
  readonly clues: Clues;
}

interface Draw {
  readonly theme: Deck;
  readonly word: string;
  readonly used: HangmanPast['used'];
  /** How many words have not come yet, where the draw goes through them all. */
  readonly left?: number;
}

const without = ({ words }: Deck, barred: readonly string[]): string[] => {
  const bar = new Set(barred);
  return [...words].filter((word) => !bar.has(word));
};

/** A word from another theme than the last. No word comes again until its theme is used up. */
export function drawByTheme(
  next: () => number,
  themes: readonly Deck[],
  lastThemeId: string | undefined,
  used: HangmanPast['used'],
): Draw {
  const others = themes.filter(({ id }) => id !== lastThemeId);
  const theme = drawOne(next, others.length > 0 ? others : themes);
  const usedIn = new Map<string, HangmanPast['used'][number]>();
  for (const entry of used) usedIn.set(entry.themeId, entry);

  const seen = usedIn.get(theme.id)?.words ?? [];
  let fresh = without(theme, seen);
  if (fresh.length === 0) {
    // A theme that starts over does not begin with the word that it ended on, unless it has no other.
    fresh = without(theme, theme.words.size > 1 ? seen.slice(-1) : []);
    usedIn.delete(theme.id);
  }
  const word = drawOne(next, fresh);

  // A word that stands in several themes is used in them all.
  for (const { id } of themes.filter(({ words }) => words.has(word))) {
    const earlier = usedIn.get(id)?.words.filter((other) => other !== word) ?? [];
    usedIn.set(id, { themeId: id, words: [...earlier, word] });
  }
  return { theme, word, used: [...usedIn.values()] };
}

/** Any word that has not come yet. One that stands in several themes, in any case, comes once. */
export function drawEveryWord(
  next: () => number,
  themes: readonly Deck[],
  used: HangmanPast['used'],
): Draw {
  const places = new Map<string, { theme: Deck; word: string }[]>();
  for (const theme of themes) {
    for (const word of theme.words) {
      const key = lowerCase(word);
      const found = places.get(key) ?? [];
      found.push({ theme, word });
      places.set(key, found);
    }
  }
  const except = (barred: readonly string[]) => {
    const bar = new Set(barred.map(lowerCase));
    return [...places].filter(([key]) => !bar.has(key)).map(([, found]) => found);
  };

  const seen = used.flatMap(({ words }) => words);
  const fresh = except(seen);
  const startsOver = fresh.length === 0;
  // A list that starts over does not begin with the word that it ended on, unless it has no other.
  const choices = startsOver ? except(places.size > 1 ? seen.slice(-1) : []) : fresh;
  const { theme, word } = drawOne(next, drawOne(next, choices));
  const words = startsOver ? [word] : [...seen, word];
  return { theme, word, used: [{ themeId: '', words }], left: Math.max(0, fresh.length - 1) };
}
