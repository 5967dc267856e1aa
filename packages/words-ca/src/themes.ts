/**
 * Catalan words by theme, fit for a classroom.
 *
 * @module @recreo/words-ca/themes
 */
import { packedLevels, packedThemes } from './generated/themes.js';
import type { Level, Theme } from './generated/types.js';
import { unpackThemes, upTo } from './generated/unpack.js';

export type { Level, Theme };

/** The themes, in the order of their ids. */
export const themes: readonly Theme[] = /* @__PURE__ */ unpackThemes(packedThemes);

/**
 * Every theme, with only its words of a level or an easier one. Each keeps at least ten, and
 * `'advanced'` keeps all. The levels are model-labelled.
 *
 * @throws A `RangeError` if `level` is not a {@link Level}.
 * @example
 * ```ts
 * import { CATALAN_ALPHABET, hangman } from '@recreo/core';
 * import { themesUpTo } from '@recreo/words-ca/themes';
 *
 * const forBeginners = hangman({ themes: themesUpTo('basic'), alphabet: CATALAN_ALPHABET });
 * ```
 */
export function themesUpTo(level: Level): readonly Theme[] {
  return upTo(themes, packedLevels, level);
}
