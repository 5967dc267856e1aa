import * as fc from 'fast-check';
import { brief } from './json.js';
import type { AnyGame } from '../game.js';
import type { AnyTurn, StrictLaw } from './laws.js';
import { lines, turnsFrom, type Line, type Moment } from './script.js';

/** Short walks find an end that lies beside a trap, and long ones an end that lies far off. */
const WALKS = [
  { count: 20, turns: 100 },
  { count: 4, turns: 1000 },
  { count: 1, turns: 14_000 },
];
const ALL_TURNS = WALKS.reduce((sum, { count, turns }) => sum + count * turns, 0);

type AnyLine = Line<unknown, unknown>;

function* endless(arbitrary: fc.Arbitrary<AnyLine>, seed: number): Generator<AnyLine, never> {
  for (; ; seed++) yield* fc.sample(arbitrary, { seed, numRuns: 100 });
}

function endsWithin(game: AnyGame, from: Moment<unknown>, plays: Iterable<AnyLine>, turns: number) {
  for (const { state } of turnsFrom(game, from, plays)) {
    if (game.result(state).over) return true;
    if (--turns === 0) break;
  }
  return false;
}

/** Bisects for the turn that made the game endless. It could end before the first, and not after the last. */
function fatalTurn(turns: readonly AnyTurn[], hasEnd: (turn: AnyTurn) => boolean): AnyTurn {
  let [alive, stuck] = [-1, turns.length - 1];
  while (stuck - alive > 1) {
    const middle = Math.floor((alive + stuck) / 2);
    if (hasEnd(turns[middle] as AnyTurn)) alive = middle;
    else stuck = middle;
  }
  return turns[stuck] as AnyTurn;
}

/** Wherever a generated game stops, further plays and waits reach an end. */
export const canEnd: StrictLaw = (game, { games, actions, seed }) => {
  const source = endless(lines(actions), seed);
  // Without `return`, so that leaving one walk does not close the source for the next.
  const plays = { [Symbol.iterator]: () => ({ next: () => source.next() }) };
  const hasEnd = (from: Moment<unknown>): boolean =>
    game.result(from.state).over ||
    WALKS.some(({ count, turns }) =>
      Array.from({ length: count }).some(() => endsWithin(game, from, plays, turns)),
    );

  for (const { seed, turns } of games) {
    if (hasEnd(turns.at(-1) as AnyTurn)) continue;
    const fatal = hasEnd({ state: game.start(seed), now: 0 }) ? fatalTurn(turns, hasEnd) : null;
    const place = fatal
      ? `after ${brief(fatal.action)} at ${fatal.now} ms, which gave ${brief(fatal.state)}`
      : `from the start, ${brief(game.start(seed))}`;
    throw new Error(
      `The game cannot end ${place}. With the seed "${seed}", ${ALL_TURNS} moves and waits from there never made \`result\` over. If only skill ends it, add a play that looks at the state.`,
    );
  }
};
