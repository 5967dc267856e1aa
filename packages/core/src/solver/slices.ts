import type { Sliced } from './types.js';

/** A fraction of a millisecond. */
const SLICE = 20_000;
/** Checking a word against rows takes about as long as scoring this many packed pairs. */
const CHECK_COST = 40;

/** Work done, counted in packed pairs and not in time, so that every machine gives the same hint. */
export interface Meter {
  spent: number;
}

/** Counts some work, and says whether it completes a slice. */
export const spend = (meter: Meter, work: number): boolean => (meter.spent += work) % SLICE < work;

/** `filter`, in slices. */
export function* keeping(
  meter: Meter,
  words: readonly string[],
  test: (word: string) => boolean,
): Sliced<string[]> {
  const kept: string[] = [];
  for (const word of words) {
    if (test(word)) kept.push(word);
    if (spend(meter, CHECK_COST)) yield;
  }
  return kept;
}

/** Does all the slices at once. */
export function finish<Value>(work: Sliced<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
