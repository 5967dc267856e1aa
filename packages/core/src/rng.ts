import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './digest.js';
import { fieldError } from './field-error.js';
import { secureRng } from './secure-rng.js';

/**
 * Opens a stream of floats in [0, 1) for a seed. Games keep only their seed and open one stream
 * for each draw, such as `seed + '/round/3'`, so one draw never shifts another.
 */
export type Rng = (seed: string) => () => number;

/** The seed carries this choice, and not an option, so that it reaches every game's own draws. */
export const SECURE_SEED = 'recreo-secure:';

/**
 * The default {@link Rng}: xoroshiro128+, with the seed hashed into all of its 128 bits. For a seed
 * that holds `recreo-secure:`, as those of a host do, it is cryptographic instead.
 *
 * @example
 * ```ts
 * import { seededRng } from '@recreo/core';
 *
 * const next = seededRng('abc/round/3');
 * next(); // The same number on every machine
 * ```
 */
export const seededRng: Rng = (seed) => {
  if (seed.includes(SECURE_SEED)) return secureRng(seed);
  const generator = xoroshiro128plusFromState(hash(seed));
  return () => uniformFloat64(generator);
};

/** An integer from 0 up to, but not including, `count`. */
export function drawIndex(next: () => number, count: number): number {
  const float = next();
  if (!(float >= 0 && float < 1)) {
    throw fieldError('invalid-options', 'options.rng', 'floats from 0 up to 1', float);
  }
  return Math.floor(float * count);
}

function checkDraw(next: unknown, items: unknown): void {
  if (typeof next !== 'function') throw fieldError('invalid-argument', 'next', '`rng(seed)`', next);
  if (!Array.isArray(items)) throw fieldError('invalid-argument', 'items', 'a list', items);
}

/**
 * One of `items`, each as likely as any other. `next` is a stream that an `Rng` opened.
 *
 * @throws `RecreoError` if there are none.
 * @example
 * ```ts
 * import { seededRng } from '@recreo/core';
 * import { drawOne } from '@recreo/core/authoring';
 *
 * drawOne(seededRng('abc/round/1'), ['cara', 'cruz']);
 * ```
 */
export function drawOne<Item>(next: () => number, items: readonly Item[]): Item {
  checkDraw(next, items);
  if (items.length === 0) throw fieldError('invalid-argument', 'items', 'at least one', items);
  return items[drawIndex(next, items.length)] as Item;
}

/** `count` different items, in the order drawn. */
export function drawSome<Item>(next: () => number, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from(
    { length: count },
    () => left.splice(drawIndex(next, left.length), 1)[0] as Item,
  );
}

/**
 * A copy of `items` in a random order, each order as likely as any other.
 *
 * @example
 * ```ts
 * import { seededRng } from '@recreo/core';
 * import { shuffle } from '@recreo/core/authoring';
 *
 * shuffle(seededRng('abc/deal'), ['oros', 'copas', 'espadas', 'bastos']);
 * ```
 */
export function shuffle<Item>(next: () => number, items: readonly Item[]): Item[] {
  checkDraw(next, items);
  return drawSome(next, items, items.length);
}
