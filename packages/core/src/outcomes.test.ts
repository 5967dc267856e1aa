import { expect, it } from 'vitest';
import { withUnplayed } from './outcomes.js';

const [sol, mar, pan] = ['sol', 'mar', 'pan'].map((word) => ({ word, clue: null, won: false }));
const unnamed = { word: null, clue: null, won: false };

it('names the words that were not reached only if it is certain which they are', () => {
  const all = () => [sol, mar, pan];
  const history = [mar];
  expect(withUnplayed(history, 3, all)).toEqual([mar, sol, pan]);
  expect(withUnplayed(history, 2, all)).toEqual([mar, unnamed]);
  expect(withUnplayed(history, 1, all)).toBe(history);
});
