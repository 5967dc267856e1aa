import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';

/**
 * A generator whose draws tell nothing of those to come: HMAC-SHA-256 of a counter, with the seed as
 * its key. A host's games get it by themselves. It is for a server that makes its own seeds.
 *
 * @example
 * ```ts
 * import { createSession, memory } from '@recreo/core';
 * import { secureRng } from '@recreo/core/server';
 *
 * const session = createSession(memory({ rng: secureRng }));
 * ```
 */
export const secureRng = (seed: string): (() => number) => {
  const encoder = new TextEncoder();
  const keyed = hmac.create(sha256, encoder.encode(seed));
  let draws = 0;
  return () => {
    const counter = encoder.encode(String(draws++));
    const bytes = keyed.clone().update(counter).digest();
    return bytes.subarray(0, 6).reduce((sum, byte) => sum * 256 + byte, 0) / 2 ** 48;
  };
};
