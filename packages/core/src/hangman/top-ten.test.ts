import { expect, it } from 'vitest';
import { expectError, json } from '../../test/table.js';
import { addTopScore, emptyTopTen, parseTopTen, topTenPlace } from '../index.js';

const full = [50, -5, 70, 50, 10, 20, 30, 40, 60, 0, 80].reduce(
  (table, score, index) => addTopScore(table, { nickname: `p${index}`, score }),
  emptyTopTen,
);

it('keeps the ten best, the earlier of equals first', () => {
  expect(full.scores.map(({ nickname }) => nickname).join(' ')).toBe(
    'p10 p2 p8 p0 p3 p7 p6 p5 p4 p9',
  );
  expect([81, 50, 1, 0].map((score) => topTenPlace(full, score))).toEqual([1, 6, 10, null]);
  expect(topTenPlace(emptyTopTen, -40)).toBe(1);
});

it('reads back what it wrote, and nothing broken', () => {
  expect(parseTopTen(json(full))).toEqual(full);
  expectError(
    () => parseTopTen({ format: 1, scores: [{ nickname: 'a' }] }),
    'invalid-top-ten',
    'topTen.scores.0.score',
  );
  expectError(() => parseTopTen({ format: 2 }), 'newer-format', 'topTen.format');
  expectError(
    () => addTopScore(full, { nickname: '', score: 1 }),
    'invalid-argument',
    'entry.nickname',
  );
});
