import type { Sliced } from '@recreo/core/solver';

/** Half a frame, which leaves the rest to the page. */
const SLICE_MS = 8;

/**
 * Runs a long task a slice at a time, so that the page never freezes. Returns the function that stops it.
 *
 * @example
 * ```ts
 * import { createSolver } from '@recreo/core/solver';
 * import { inSlices } from '@recreo/web-components/authoring';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const stop = inSlices(createSolver({ words: fiveLetters }).suggesting([]), console.log);
 * ```
 */
export function inSlices<Value>(slices: Sliced<Value>, done: (value: Value) => void): () => void {
  function work(): void {
    const until = performance.now() + SLICE_MS;
    let slice = slices.next();
    while (!slice.done && performance.now() < until) slice = slices.next();
    if (slice.done) done(slice.value);
    else timer = setTimeout(work);
  }
  let timer = setTimeout(work);
  return () => clearTimeout(timer);
}
