// The only module of core that touches the outside. Browsers, Node, Bun and Deno all have these.
import type { Clock } from './clock.js';
import { RecreoError } from './error.js';

declare const performance: { now(): number };
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array } | undefined;
declare const console: { error(error: unknown): void };
declare function setTimeout(run: () => void, delayMs: number): unknown;
declare function clearTimeout(timer: unknown): void;

// A longer delay overflows and fires at once. A session that is woken early sets its timer again.
const LONGEST_DELAY = 0x7fffffff;

/**
 * The default {@link Clock}. It is monotonic with an arbitrary origin, so it is not for dates, nor
 * for use across processes.
 */
export const systemClock: Clock = {
  now: () => performance.now(),
  schedule(delayMs, run) {
    const timer = setTimeout(run, Math.min(delayMs, LONGEST_DELAY));
    return () => {
      clearTimeout(timer);
    };
  },
};

/** Milliseconds since 1970, on which processes agree. Unlike a {@link Clock}, it may run back. */
export const wallTime = (): number => Date.now();

/**
 * A new seed with 128 bits from the platform's cryptographic generator.
 *
 * @throws {@link RecreoError} in a runtime that has none.
 * @example
 * ```ts
 * import { memory, randomSeed } from '@recreo/core';
 *
 * const state = memory().start(randomSeed());
 * ```
 */
export function randomSeed(): string {
  if (typeof crypto === 'undefined') {
    const message = 'This runtime has no global `crypto`. Give a `seed`, or add a polyfill.';
    throw new RecreoError('invalid-options', message);
  }
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}

/** For a failure that has no caller to be thrown at. */
export const logError = (error: unknown): void => console.error(error);

export const wait = (delayMs: number): Promise<void> =>
  new Promise((resume) => systemClock.schedule(delayMs, resume));

export const httpFetch = (address: string, init: RequestInit): Promise<Response> =>
  fetch(address, init);
