// Copied by `npm run words` from tools/words/src/format. Do not edit.
import type { Level } from './types.js';

/** From the easiest to the hardest. */
export const LEVELS: readonly Level[] = ['basic', 'intermediate', 'advanced'];
