import { drawOne } from '../rng.js';

/** A checked theme. A set keeps its words in the host's order. */
export interface Deck {
  readonly id: string;
  readonly name: string;
  readonly words: ReadonlySet<string>;
}

interface Draw {
  readonly theme: Deck;
  readonly word: string;
  readonly used: readonly string[];
}

/** A word from another theme than the last. No word comes again until its theme is used up. */
export function drawWord(
  next: () => number,
  themes: readonly Deck[],
  lastThemeId: string | null,
  used: readonly string[],
): Draw {
  const others = themes.filter(({ id }) => id !== lastThemeId);
  const theme = drawOne(next, others.length > 0 ? others : themes);
  const seen = used.filter((word) => theme.words.has(word));
  const isUsedUp = new Set(seen).size === theme.words.size;

  // A theme that starts over does not begin with the word that it ended on, unless it has no other.
  const barred = new Set(isUsedUp ? seen.slice(-1) : seen);
  const words = [...theme.words];
  const word = drawOne(
    next,
    words.length > 1 ? words.filter((other) => !barred.has(other)) : words,
  );
  const kept = isUsedUp ? used.filter((other) => !theme.words.has(other)) : used;
  return { theme, word, used: kept.concat(word) };
}
