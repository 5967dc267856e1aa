import { expect, it } from 'vitest';
import { isSame } from './same.js';

it('tells JSON values apart by their contents alone', () => {
  const values = () => [
    ...[0, 1, '', 'a', null, undefined, [], {}, [1], [1, 2], [1, 3], [[1]]],
    ...[{ 0: 1 }, { 0: 1, length: 1 }, { 0: 'a' }, { a: 1 }, { a: 2 }, { a: 1, b: [1] }],
  ];
  for (const [row, a] of values().entries())
    for (const [column, b] of values().entries())
      expect(isSame(a, b), JSON.stringify([a, b])).toBe(row === column);
});
