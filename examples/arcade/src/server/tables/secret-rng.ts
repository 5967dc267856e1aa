import type { Rng } from '@recreo/core';
import { createHmac } from 'node:crypto';

/** HMAC-SHA-256 over a counter: what a player has seen tells nothing of the draws to come. */
export const secretRng: Rng = (seed) => {
  let draws = 0;
  return () =>
    createHmac('sha256', seed).update(String(draws++)).digest().readUIntBE(0, 6) / 2 ** 48;
};
