/**
 * The Catalan answers alone, which are MIT.
 *
 * @module @recreo/words-ca/answers
 */
import { spaced } from './generated/five-answers.js';

/** Of five letters, spelled properly, in the order of the daily calendar. */
export const answers: readonly string[] = /* @__PURE__ */ spaced.split(' ');
