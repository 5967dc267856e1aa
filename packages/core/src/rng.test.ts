import { expect, it } from 'vitest';
import { expectError } from '../test/table.js';
import { digest, memory, randomSeed, seededRng } from './index.js';

it('gives the same streams in every release', () => {
  const streams = ['', 'abc', 'abc/round/3', 'ñ😀'].map((seed) =>
    Array.from({ length: 3 }, seededRng(seed)),
  );
  expect(streams).toMatchSnapshot();
});

it('gives unrelated first draws to consecutive seeds', () => {
  const draws = Array.from({ length: 10_001 }, (_, seed) =>
    Math.floor(seededRng(String(seed))() * 10),
  );
  const pairs = new Array(100).fill(0);
  draws.slice(1).forEach((draw, index) => pairs[draws[index] * 10 + draw]++);
  // Chi-squared with 99 degrees of freedom passes 149 once in a thousand times.
  expect(pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(149);
});

it.each([1, -0.1, NaN])('refuses a generator that gives %d', (float) => {
  expectError(
    () => memory({ rng: () => () => float }).start('a'),
    'invalid-options',
    'options.rng',
  );
});

it('makes a new seed every time', () => {
  expect(new Set(Array.from({ length: 100 }, randomSeed)).size).toBe(100);
  expect(randomSeed()).toMatch(/^[0-9a-z]{28}$/);
});

it('digests by content, not by the order of keys', () => {
  expect(digest({ a: 1, b: { c: [1, 2], d: null } })).toBe(
    digest({ b: { d: null, c: [1, 2] }, a: 1 }),
  );
  expect(digest([1, 2])).not.toBe(digest([2, 1]));
  expect(digest([1])).not.toBe(digest({ 0: 1 }));
  expect(digest({ b: 'ñ', a: [1, null] })).toMatchSnapshot();
});
