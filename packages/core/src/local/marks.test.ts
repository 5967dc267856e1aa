import { expect, it } from 'vitest';
import { markOf, missedWords } from './marks.js';

it.each([
  [0, 4, 0],
  [2, 3, 6.7],
  [7, 7, 10],
  [999, 1000, 9.9],
])('marks %i of %i as %d', (won, total, mark) => {
  expect(markOf(Array(won).fill({ word: 'sol', clue: null, won: true }), total)).toBe(mark);
});

it('lists a word that was missed twice once, and none that is concealed', () => {
  const words = ['sol', null, 'sol'].map((word) => ({ word, clue: null, won: false }));
  expect(missedWords([...words, { word: 'mar', clue: null, won: true }])).toEqual(['sol']);
});
