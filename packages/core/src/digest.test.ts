import { expect, it } from 'vitest';
import { byDigest, digest } from './digest.js';

it('orders strings by their digests, also where the first 32 bits are the same', () => {
  const alike = ['w40546', 'w59082'];
  expect(digest(alike[0]).slice(0, 8)).toBe(digest(alike[1]).slice(0, 8));
  const others = Array.from({ length: 200 }, (_, n) => `ñ"${n}`);
  for (const pair of [alike, alike.toReversed()]) {
    const words = [...pair, ...others];
    expect(byDigest(words).map(digest)).toEqual(words.map(digest).sort());
  }
});
