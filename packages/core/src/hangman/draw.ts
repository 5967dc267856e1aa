import { drawOne } from '../rng.js';
import type { HangmanPast } from './types.js';

/** A checked theme. A set keeps its words in the host's order. */
export interface Deck {
  readonly id: string;
  readonly name: string;
  readonly words: ReadonlySet<string>;
}

interface Draw {
  readonly theme: Deck;
  readonly word: string;
  readonly used: HangmanPast['used'];
}

const without = ({ words }: Deck, barred: readonly string[]): string[] => {
  const bar = new Set(barred);
  return [...words].filter((word) => !bar.has(word));
};

/** A word from another theme than the last. No word comes again until its theme is used up. */
export function drawWord(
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
