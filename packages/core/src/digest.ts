import { isRecord } from './schema.js';

const ODD = 0x9e3779b1;

/** Spreads every bit of a 32-bit word over all the others. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * 128 bits that each depend on the whole text. Not cryptographic. Seeded games and recordings
 * depend on its exact output, so it must never change.
 */
export function hash(text: string): number[] {
  let [a, b, c, d] = [text.length, 1, 2, 3];
  // Four rounds past the end carry the last character into all four words.
  for (let index = 0; index < text.length + 4; index++) {
    const mixed = scramble((a ^ (text.charCodeAt(index) || 0)) + d + ODD);
    a = b;
    b = c;
    c = d;
    d = mixed;
  }
  return [a, b, c, d];
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A fingerprint of a JSON value, as 32 hexadecimal digits, whatever the order of its keys. It
 * detects accidents, not forgery.
 *
 * @example
 * ```ts
 * import { digest } from '@recreo/core';
 *
 * digest({ a: 1, b: 2 }) === digest({ b: 2, a: 1 }); // true
 * ```
 */
export function digest(value: unknown): string {
  return hash(JSON.stringify(value, sortKeys))
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** 32 bits: enough to tell a few texts apart, and too few to give one away. */
export const shortDigest = (text: string): string => ((hash(text)[0] ?? 0) >>> 0).toString(36);

/** Strings in the order of their digests. The first 32 bits nearly always decide it. */
export const byDigest = (texts: readonly string[]): string[] =>
  texts
    .map((text) => ({ text, rank: (hash(JSON.stringify(text))[0] ?? 0) >>> 0 }))
    .sort((a, b) => a.rank - b.rank || (digest(a.text) < digest(b.text) ? -1 : 1))
    .map(({ text }) => text);
