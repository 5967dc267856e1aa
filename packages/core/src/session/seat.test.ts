import { expect, it } from 'vitest';
import { rejected, table } from '../../test/table.js';
import { localSeat, match, wordle } from '../index.js';

const guess = (word) => ({ type: 'move', action: { type: 'guess', word } });

function seated() {
  const game = match(wordle({ words: { answers: ['gatos'], guesses: ['perro', 'luces'] } }));
  const { session, clock } = table(game);
  const [a, b] = ['a', 'b'].map((player) => localSeat(game, session, player));
  for (const type of ['join', 'ready']) for (const seat of [a, b]) seat.send({ type });
  clock.advance(3000);
  return { session, a, b };
}

it('gives a local seat only what is its own', () => {
  const { a, b } = seated();
  const heard = { a: [], b: [] };
  for (const seat of [a, b])
    seat.subscribe((view, events) => heard[view.player].push(...events.map(({ type }) => type)));
  expect(a.view).toBe(a.view);
  a.send({ type: 'move', player: 'b', action: { type: 'guess', word: 'gatos' } });
  a.send({ type: 'join' });
  expect(heard).toEqual({ a: ['private', 'private', 'out', 'rejected'], b: ['out'] });
  expect([a.view.board.phase, b.view.board.phase, a.result.cleared, a.now()]).toEqual([
    'won',
    'playing',
    1,
    3000,
  ]);
});

it('says that it is paused, and rejects a move to its sender alone', () => {
  const { session, a, b } = seated();
  const heard = { a: [], b: [] };
  for (const seat of [a, b]) seat.subscribe((view, events) => heard[view.player].push(...events));
  expect(a.paused).toBe(false);
  session.pause();
  a.send(guess('perro'));
  expect([a.paused, heard]).toEqual([true, { a: rejected('paused', { player: 'a' }), b: [] }]);
});

it('gives each view with its own events, when a listener makes moves', () => {
  const { a } = seated();
  const stop = a.subscribe(() => {
    stop();
    a.send(guess('luces'));
    a.send(guess('gatos'));
  });
  const heard = [];
  a.subscribe((view, [{ event }]) =>
    heard.push([view.board.rows.length, event.word, view === a.view]),
  );
  a.send(guess('perro'));
  expect(heard).toEqual([
    [1, 'perro', false],
    [2, 'luces', false],
    [3, 'gatos', true],
  ]);
});
