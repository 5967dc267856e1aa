// `createHost` beside a bare read and write, at rounds 10 and 100 of a hangman: alone, and with 40
// players on one key.
import assert from 'node:assert/strict';
import { hangman, match, type HangmanAction } from '@recreo/core';
import { createHost, type Store } from '@recreo/core/server';
import { median } from '../race.js';
import { readAndWrite, withStore } from './stores.js';

const LETTERS = 'murcielago';
const words = Array.from(
  { length: 103 },
  (_, n) => `${LETTERS} ${Array.from(String(n), (digit) => LETTERS[+digit]).join('')}`,
);
const game = hangman({ themes: [{ id: '', name: '', words }], draw: 'every-word', roundMs: null });
const ROUND: readonly HangmanAction[] = [
  ...Array.from(LETTERS, (letter) => ({ type: 'guess', letter }) as const),
  { type: 'continue' },
];

/** Makes a move for each player, and gives the round that they are then on. */
type Move = (action: HangmanAction, id: string) => Promise<number | undefined>;

function alone(store: Store, key: string): Promise<Move> {
  const host = createHost(game, { store });
  return Promise.resolve(async (action, id) => (await host.send(key, action, { id })).view.round);
}

async function together(store: Store, key: string): Promise<Move> {
  const host = createHost(match(game, { maxPlayers: 40, countdownMs: 0, limitMs: null }), {
    store,
  });
  const seats = Array.from({ length: 40 }, (_, index) => host.seat(key, `player-${index}`));
  for (const type of ['join', 'ready'] as const)
    for (const seat of seats) await seat.send({ type });
  return async (action, id) => {
    const updates = await Promise.all(seats.map((seat) => seat.send({ type: 'move', action }, id)));
    return updates[0]?.view.board?.round;
  };
}

/** The microseconds of a move in each round, and of a bare one just after it. */
async function play(store: Store, move: Move, players: number): Promise<[number, number][]> {
  const rounds: [number, number][] = [];
  for (let round = 1; round <= 102; round++) {
    const started = performance.now();
    let reached;
    for (const [turn, action] of ROUND.entries()) reached = await move(action, `${round}-${turn}`);
    const played = performance.now();
    for (const action of ROUND) await readAndWrite(store, 'bare', action);
    const each = 1000 / ROUND.length;
    rounds.push([((played - started) * each) / players, (performance.now() - played) * each]);
    assert.equal(reached, round + 1);
  }
  return rounds;
}

const rows: object[] = [];
for (const engine of ['SQLite', 'Redis'] as const)
  await withStore(engine, async (store) => {
    await play(store, await alone(store, 'warm-up'), 1);
    for (const [players, open] of [[1, alone] as const, [40, together] as const]) {
      const rounds = await play(store, await open(store, `${players}`), players);
      const around = (round: number): number =>
        median(rounds.slice(round - 3, round + 2).map(([own]) => own));
      rows.push({
        store: engine,
        players,
        'bare, µs': Math.round(median(rounds.map(([, bare]) => bare))),
        'round 10, µs': Math.round(around(10)),
        'round 100, µs': Math.round(around(100)),
        '100 ÷ 10': +(around(100) / around(10)).toFixed(2),
      });
    }
  });
console.table(rows);
