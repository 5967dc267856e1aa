// A recording holds only a digest of its state, so it cannot be converted: it is replayed with the
// options that it was played with.
import type { HangmanOptions } from './types.js';

/** A run through every word once ended at the first miss, unless it was told to go on. */
export const earlierOptions = (options: HangmanOptions): HangmanOptions[] =>
  options.draw === 'every-word' && options.continueOnLoss === undefined
    ? [{ ...options, continueOnLoss: false }]
    : [];
