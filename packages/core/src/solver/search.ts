import { brokenRule } from '../wordle/hard-mode.js';
import { markLetters } from '../wordle/marks.js';
import type { WordleMode, WordleRow } from '../wordle/types.js';
import { groupsOf, ranking } from './ranking.js';
import { keeping, type Meter } from './slices.js';
import type { Sliced } from './types.js';

/** How many guesses are played out for a hint, and the work after which no more are begun. */
const WIDTH = 8;
const BUDGET = 15e6;
/** The same, for as long as every guess tried so far loses a game. */
const TRAPPED_WIDTH = 50;
const TRAPPED_BUDGET = 120e6;
/** One lost game outweighs any number of guesses. */
const LOSS = 1e9;

export interface Search extends Meter {
  readonly mode: WordleMode;
}

/** A guess, and the guesses that it takes in all to find each of the candidates. */
interface Plan {
  readonly guess: string | null;
  readonly cost: number;
}

/**
 * The cheapest of the best-ranked guesses, found by playing each out to the end.
 *
 * @param rows - The rows that `guesses` has not been held against yet.
 * @param left - The tries left, this one included.
 * @param width - How many guesses to compare once one of them loses no game.
 */
export function* plan(
  search: Search,
  candidates: readonly string[],
  guesses: readonly string[],
  rows: readonly WordleRow[],
  left: number,
  width = WIDTH,
): Sliced<Plan> {
  const size = candidates.length;
  const first = candidates[0] ?? null;
  if (left < 2) return { guess: first, cost: size + (size - 1) * LOSS };
  // At best, one candidate takes one guess and each of the others two.
  const ideal = 2 * size - 1;
  if (size < 3) return { guess: first, cost: ideal };
  // Most positions end here, without a look at the dictionary.
  const [own] = yield* ranking(search, candidates, [], left, 1);
  if (own && own.rank > size) return { guess: own.guess, cost: ideal };

  const { mode } = search;
  const legal =
    mode === 'normal'
      ? guesses
      : yield* keeping(search, guesses, (word) => !brokenRule(word, rows, mode));
  let best: Plan = { guess: null, cost: Infinity };
  let tried = 0;
  for (const { guess, rank } of yield* ranking(search, candidates, legal, left, TRAPPED_WIDTH)) {
    // Only one word of each group can be found with the next guess, which bounds the cost.
    if (best.cost <= 3 * size - rank) break;
    let cost = size;
    for (const group of groupsOf(guess, candidates)) {
      const [word = ''] = group;
      if (word === guess || cost >= best.cost) continue;
      const row = { word: guess, marks: markLetters(guess, word) };
      cost += (yield* plan(search, group, legal, [row], left - 1, 1)).cost;
    }
    if (cost < best.cost) best = { guess, cost };
    const isEnough =
      best.cost < LOSS ? ++tried >= width || search.spent > BUDGET : search.spent > TRAPPED_BUDGET;
    // With two tries left, the ranking is exact.
    if (isEnough || left < 3) break;
  }
  return best;
}
