import { drawOne } from '../rng.js';
import type { Theme } from './types.js';

interface Draw {
  readonly theme: Theme;
  readonly word: string;
  readonly used: readonly string[];
}

/** A word from another theme than the last. No word comes again until its theme is used up. */
export function drawWord(
  next: () => number,
  themes: readonly Theme[],
  lastThemeId: string | null,
  used: readonly string[],
): Draw {
  const others = themes.filter(({ id }) => id !== lastThemeId);
  const theme = drawOne(next, others.length > 0 ? others : themes);

  const seen = new Set(used);
  const fresh = theme.words.filter((word) => !seen.has(word));
  if (fresh.length > 0) {
    const word = drawOne(next, fresh);
    return { theme, word, used: [...used, word] };
  }

  // The theme starts over, though not with the word that it ended on.
  const own = new Set(theme.words);
  const last = used.findLast((word) => own.has(word));
  const word = drawOne(
    next,
    own.size > 1 ? theme.words.filter((other) => other !== last) : theme.words,
  );
  return { theme, word, used: [...used.filter((other) => !own.has(other)), word] };
}
