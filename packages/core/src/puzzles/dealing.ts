// Which word and seed each day has. Days are dealt once and kept, so that a changed list or secret
// applies from tomorrow.
import { SECURE_SEED, shuffle } from '../rng.js';
import { secureRng } from '../secure-rng.js';

/** The days that have been dealt, from day 0. */
export interface Dealt {
  readonly days: number;
  /** Each day's word. A puzzle without words has none. */
  readonly words: readonly string[];
  /** Counts the passes through the list, and gives the day on which the current one began. */
  readonly pass: number;
  readonly passFrom: number;
  /** What the days' seeds are derived from, each from its day on. */
  readonly keys: readonly { readonly from: number; readonly key: string }[];
}

export const NOTHING_DEALT: Dealt = { days: 0, words: [], pass: 0, passFrom: 0, keys: [] };

/** 144 bits that tell nothing of `secret`, nor of what any other `purpose` gives. */
function derived(secret: string, purpose: string): string {
  const next = secureRng(`${secret}/${purpose}`);
  return [next(), next(), next()].map((float) => (float * 2 ** 48).toString(36)).join('-');
}

export const seedFor = (secret: string, purpose: string): string =>
  SECURE_SEED + derived(secret, purpose);

export const seedOn = ({ keys }: Dealt, day: number): string =>
  seedFor(keys.findLast(({ from }) => from <= day)?.key ?? '', String(day));

/** `order` without one copy of each of `used`. */
function without(order: readonly string[], used: readonly string[]): string[] {
  const copies = new Map<string, number>();
  for (const word of used) copies.set(word, (copies.get(word) ?? 0) + 1);
  return order.filter((word) => {
    const left = copies.get(word) ?? 0;
    copies.set(word, left - 1);
    return left <= 0;
  });
}

/** Each pass has every word once, in an order of its own, or the first would give the second away. */
export function dealtUpTo(
  today: number,
  dealt: Dealt,
  list: readonly string[],
  secret: string,
): Dealt {
  let { words, pass, passFrom } = dealt;
  while (list.length > 0 && words.length <= today) {
    const left = without(shuffle(secureRng(`${secret}/${pass}`), list), words.slice(passFrom));
    words = words.concat(left.slice(0, today + 1 - words.length));
    if (words.length <= today) [pass, passFrom] = [pass + 1, words.length];
  }
  const key = derived(secret, 'seeds');
  const keys =
    dealt.keys.at(-1)?.key === key ? dealt.keys : [...dealt.keys, { from: dealt.days, key }];
  return { days: Math.max(dealt.days, today + 1), words, pass, passFrom, keys };
}
