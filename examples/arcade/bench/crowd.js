import { setTimeout as pause } from 'node:timers/promises';
import { rightMoves, startMatch } from '../test/arcade.js';

const PER_MATCH = 4;

/** Connects the players and starts their matches. Gives each one's function to make a move. */
export async function seatCrowd(arcade, players) {
  const matches = Array.from({ length: players.length / PER_MATCH }, (_, index) =>
    players.slice(index * PER_MATCH, (index + 1) * PER_MATCH),
  );
  for (const group of matches) await Promise.all(group.map((player) => player.connect()));
  await Promise.all(matches.map((group) => startMatch('hangman', group)));
  const seeds = new Map(
    (await arcade.store.query('select id, seed from tables')).map(({ id, seed }) => [id, seed]),
  );
  return players.map((player) => {
    const moves = rightMoves(seeds.get(player.table.id));
    return async () => {
      const { error, update } = await player.move(moves.next().value);
      const isRejected = update?.events.some(
        ({ type, event }) => (event?.type ?? type) === 'rejected',
      );
      if (error || isRejected)
        throw new Error(`A move was refused: ${JSON.stringify(error ?? update.events)}`);
    };
  });
}

/** Each mover moves every `everyMs`, or with 0 as soon as it is answered. Gives sorted latencies. */
export async function drive(movers, seconds, everyMs) {
  const latencies = [];
  const start = performance.now();
  await Promise.all(
    movers.map(async (move, index) => {
      // A late move is timed from when it was due, so that a stall cannot hide.
      for (let due = start + (everyMs * index) / movers.length; due < start + seconds * 1000;) {
        if (due > performance.now()) await pause(due - performance.now());
        await move();
        latencies.push(performance.now() - due);
        due = everyMs ? due + everyMs : performance.now();
      }
    }),
  );
  const perSecond = (latencies.length * 1000) / (performance.now() - start);
  return { latencies: latencies.sort((a, b) => a - b), perSecond };
}
