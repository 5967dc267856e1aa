import { expect, it, vi } from 'vitest';
import { connectPuzzles } from '../remote/index.js';
import { ADDRESS, newspaper } from '../server/paper.fixture.js';

const guess = (word) => ({ type: 'guess', word });

/** A phone whose line can go down, and whose storage outlasts its pages. */
function phone() {
  const paper = newspaper();
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const self = { items, user: 'ana', line: 'up' };
  async function fetch(url, init) {
    if (self.line === 'down') throw new TypeError('offline');
    const headers = { ...init.headers, 'x-user': self.user };
    const response = await paper.handler(new Request(url, { ...init, headers }));
    if (self.line === 'deaf') throw new TypeError('offline');
    return response;
  }
  self.load = () => connectPuzzles(ADDRESS, { fetch, storage });
  self.rowsOf = async (user, day) => {
    const game = await paper.handler.puzzles.player(user).open(day);
    game.close();
    return game.view.rows.map(({ word }) => word);
  };
  /** Guesses on a line that has failed, and closes the page. */
  self.strand = async (line, ...words) => {
    const game = await self.load().open(300);
    self.line = line;
    for (const word of words) void game.send(guess(word));
    await vi.waitFor(() => expect(game.status).not.toBe('online'));
    game.close();
    self.line = 'up';
  };
  return self;
}

it.each([
  ['down', 300],
  ['deaf', 300],
  ['down', 'free'],
])(
  'moves that a %s line has left are played once, in order, when %s is opened',
  async (line, asked) => {
    const { strand, load, rowsOf, items } = phone();
    await strand(line, 'salsa', 'mundo');
    const game = await load().open(asked);
    await vi.waitFor(() => expect(items.size).toBe(0));
    game.close();
    expect(await rowsOf('ana', 300)).toEqual(['salsa', 'mundo']);
  },
);

it('they wait for their own player, and are never played for the next', async () => {
  const self = phone();
  await self.strand('down', 'salsa');
  self.user = 'ben';
  const game = await self.load().open(300);
  await game.send(guess('libro'));
  game.close();
  self.user = 'ana';
  const own = await self.load().open(300);
  await vi.waitFor(() => expect(own.pending).toEqual([]));
  own.close();
  expect([await self.rowsOf('ana', 300), await self.rowsOf('ben', 300)]).toEqual([
    ['salsa'],
    ['libro'],
  ]);
});
