/**
 * Spanish words by theme, fit for a classroom.
 *
 * @module @recreo/words-es/themes
 */
import { packedThemes } from './generated/themes.js';
import type { Theme } from './types.js';
import { unpackThemes } from './unpack.js';

export type { Theme };

/** The themes, in the order of their ids. */
export const themes: readonly Theme[] = /* @__PURE__ */ unpackThemes(packedThemes);
