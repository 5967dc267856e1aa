import { pack } from './packed.js';
import { spend, type Meter } from './slices.js';
import type { Sliced } from './types.js';

/** Reading a guess takes about as long as scoring this many pairs. */
const GUESS_COST = 30;
/** The codes of longer words make an array sparse, which is several times slower. */
const DENSE_LENGTH = 7;

export interface Ranked {
  readonly guess: string;
  /** The groups that it makes, and more if it may win at once. */
  readonly rank: number;
}

/** The candidates, in one group for each row of marks that the guess may get. */
export function groupsOf(guess: string, candidates: readonly string[]): string[][] {
  const codes = pack(candidates)(guess);
  const groups: Record<number, string[]> = {};
  candidates.forEach((word, index) => (groups[codes[index] ?? 0] ??= []).push(word));
  return Object.values(groups);
}

/** Counts different codes. `seen` needs no clearing as long as every call has a new `stamp`. */
function countCodes(codes: Float64Array, seen: number[], stamp: number): number {
  let count = 0;
  for (let index = codes.length; index--;) {
    const code = codes[index] ?? 0;
    count += +(seen[code] !== stamp);
    seen[code] = stamp;
  }
  return count;
}

/**
 * The `width` best of the candidates and the other guesses, which keep that order among equals.
 * A word that tells nothing is left out, and with it every word that has been played.
 */
export function* ranking(
  meter: Meter,
  candidates: readonly string[],
  others: readonly string[],
  left: number,
  width: number,
): Sliced<Ranked[]> {
  const size = candidates.length;
  const score = pack(candidates);
  const seen = Array<number>(3 ** DENSE_LENGTH);
  // A chance of winning now saves as many guesses as a group does. But with two tries left each
  // group is a game won, so that chance only settles ties.
  const bonus = left > 2 ? 1 : 0.5;
  const top: Ranked[] = [];
  let floor = 1;
  // No other guess can do more than tell every candidate apart.
  for (let turn = 0; floor < size + (turn < size ? bonus : 0); turn++) {
    const guess = candidates[turn] ?? others[turn - size];
    if (!guess) break;
    const rank = countCodes(score(guess), seen, turn + 1) + (turn < size ? bonus : 0);
    if (rank > floor && !top.some((other) => other.guess === guess)) {
      top.push({ guess, rank });
      top.sort((a, b) => b.rank - a.rank).splice(width);
      floor = top[width - 1]?.rank ?? 1;
    }
    const weight = guess.length > DENSE_LENGTH ? guess.length : 1;
    if (spend(meter, (size + GUESS_COST) * weight)) yield;
  }
  return top;
}
