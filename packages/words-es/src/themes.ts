/**
 * Spanish words by theme, fit for a classroom.
 *
 * @module @recreo/words-es/themes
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
 * import { hangman } from '@recreo/core';
 * import { themesUpTo } from '@recreo/words-es/themes';
 *
 * const forBeginners = hangman({ themes: themesUpTo('basic') });
 * ```
 */
export function themesUpTo(level: Level): readonly Theme[] {
  return upTo(themes, packedLevels, level);
}
