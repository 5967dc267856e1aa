import { connectPuzzles } from '@recreo/core/remote';
import { memoryStore, puzzleHandler } from '@recreo/core/server';
import { expect, it } from 'vitest';
import { pairsPuzzle } from '../src/puzzle.js';

const clues = { gato: 'cat', perro: 'dog', vaca: 'cow', oso: 'bear', pato: 'duck', rana: 'frog' };

it('is a daily puzzle on a server, with the same cards for everyone', async () => {
  const puzzle = pairsPuzzle([{ id: '', name: '', words: Object.keys(clues), clues }]);
  const handler = puzzleHandler(puzzle, { store: memoryStore(), now: () => 1_800_000_000_000 });
  const fetch = (address, init) => handler(new Request(address, init));
  const [ana, luis] = [0, 1].map(() => connectPuzzles('https://school.test/', { fetch }));
  const [hers, his] = [await ana.open(), await luis.open()];
  expect(hers.view).toEqual(his.view);

  for (const [word, { text }] of hers.view.word.entries()) {
    const clue = hers.view.clue.findIndex((card) => card.text === clues[text]);
    await hers.send({ type: 'pair', word, clue });
  }
  await his.start();
  expect(hers.share({ title: 'Parejas' })).toMatch(/^Parejas.*\n+🟩{6}$/u);
  expect((await ana.statistics()).daily).toMatchObject({ won: 1, streak: 1, tries: [1] });
  expect(await handler.puzzles.totals()).toMatchObject({ started: 2, won: 1 });
  for (const game of [hers, his]) game.close();
});
