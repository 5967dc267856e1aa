import { markLetters } from '../wordle/marks.js';
import type { WordleRow } from '../wordle/types.js';
import type { SolverSetup } from './options.js';
import { pack } from './packed.js';
import { isPlain } from './search.js';
import { keeping } from './slices.js';
import { studying, type Depth } from './study.js';
import type { Sliced } from './types.js';

/** A word that tells more candidates than this apart is too rare to look for first. */
const MAX_TOLD_APART = 50;

export const isWon = (rows: readonly WordleRow[]): boolean =>
  rows.some(({ marks }) => marks.every((mark) => mark === 'correct'));

/** The answers that fit the rows or, if none does, the words of the dictionary that do. */
export function* fitting(
  { answers, dictionary }: SolverSetup,
  rows: readonly WordleRow[],
): Sliced<string[]> {
  const meter = { spent: 0 };
  const fits = (target: string): boolean =>
    rows.every(({ word, marks }) =>
      markLetters(word, target).every((mark, position) => mark === marks[position]),
    );
  const found = yield* keeping(meter, answers, fits);
  return found.length ? found : [...new Set(yield* keeping(meter, dictionary, fits))];
}

/** How many different rows of marks each guess can get. */
export function groupCounter(candidates: readonly string[]): (guess: string) => number {
  const score = pack(candidates);
  return (guess) => new Set(score(guess)).size;
}

/** The best guess that a search of this depth finds, or `null` with no candidate. */
export function* searching(
  setup: SolverSetup,
  rows: readonly WordleRow[],
  candidates: readonly string[],
  depth: Depth,
): Sliced<string | null> {
  const size = candidates.length;
  if (isPlain(size, setup.rules.attempts - rows.length)) return candidates[0] ?? null;
  if (size <= MAX_TOLD_APART) {
    // Nothing beats a candidate that tells all the others apart, so no other guess need be tried.
    const groups = groupCounter(candidates);
    const perfect = candidates.find((word) => groups(word) === size);
    if (perfect) return perfect;
  }
  const study = yield* studying(setup, rows, candidates, depth);
  return study.words[(yield* study.choosing()).plan.guess] ?? null;
}
