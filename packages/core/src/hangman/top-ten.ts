import { refuseNewer } from '../field-error.js';
import { list, object, oneOf, string, integer, type Schema } from '../schema.js';

const SIZE = 10;

/** One line of a {@link TopTen}. */
export interface TopScore {
  /** Up to 200 characters. It is the player's own text: show it as text. */
  readonly nickname: string;
  /** The final score of a run. */
  readonly score: number;
}

/** The ten best scores, best first, as JSON. */
export interface TopTen {
  /** The version of this layout. */
  readonly format: 1;
  /** Up to ten. */
  readonly scores: readonly TopScore[];
}

/** A table with nobody in it. */
export const emptyTopTen: TopTen = { format: 1, scores: [] };

const scoreSchema = (): Schema<TopScore> =>
  object({ nickname: string(1), score: integer(Number.MIN_SAFE_INTEGER) });

/**
 * The place, from 1, that a score would take, or `null` if it would miss the table.
 *
 * @param table - The scores so far.
 * @param score - The one to place.
 * @example
 * ```ts
 * import { emptyTopTen, topTenPlace } from '@recreo/core';
 *
 * topTenPlace(emptyTopTen, 74); // 1
 * ```
 */
export function topTenPlace({ scores }: TopTen, score: number): number | null {
  const ahead = scores.filter((entry) => entry.score >= score).length;
  return ahead < SIZE ? ahead + 1 : null;
}

/**
 * Enters a score. The earlier of two equal scores stands first.
 *
 * @param table - It is left as it is.
 * @param entry - The new line.
 * @example
 * ```ts
 * import { addTopScore, emptyTopTen } from '@recreo/core';
 *
 * const table = addTopScore(emptyTopTen, { nickname: 'Ana', score: 74 });
 * ```
 */
export function addTopScore({ scores }: TopTen, entry: TopScore): TopTen {
  const entered = [...scores, scoreSchema()(entry, 'invalid-argument', 'entry')];
  return { format: 1, scores: entered.sort((a, b) => b.score - a.score).slice(0, SIZE) };
}

/**
 * Checks a table that comes from outside.
 *
 * @throws {@link RecreoError} with the code `invalid-top-ten` or `newer-format`.
 * @example
 * ```ts
 * import { parseTopTen } from '@recreo/core';
 *
 * const table = parseTopTen(JSON.parse('{ "format": 1, "scores": [] }'));
 * ```
 */
export function parseTopTen(json: unknown): TopTen {
  refuseNewer(json, 1, 'topTen');
  const schema = object({ format: oneOf([1]), scores: list(scoreSchema(), 0, SIZE) });
  return schema(json, 'invalid-top-ten', 'topTen').scores.reduce(addTopScore, emptyTopTen);
}
