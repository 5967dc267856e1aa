import { expect, it, vi } from 'vitest';
import { latest } from './latest.js';

it('computes again only when an argument is another object', () => {
  const compute = vi.fn((list, extra) => [...list, extra]);
  const remembered = latest(compute);
  const list = [1];
  const first = remembered(list, 2);
  expect(remembered(list, 2)).toBe(first);
  expect([remembered([1], 2), remembered(list, 3), compute.mock.calls.length]).toEqual([
    [1, 2],
    [1, 3],
    3,
  ]);
});
