import { digest } from '@recreo/core';
import type { Design } from '../design.js';
import { idOf } from './element.js';
import type { PupilResult } from './result.js';
import { jsonAt, keysFrom } from './stored-json.js';

/** A game under the element's own keys, and a result under a digest of the whole design. */
export function unownedGame(
  design: Design,
): { id: ''; at: number | null; result: PupilResult | null } | null {
  const { format, ...stored } = jsonAt(`recreo:result:${digest(design).slice(0, 16)}`);
  const isWhole = format === 1 && Array.isArray(stored.outcomes);
  const result = isWhole ? (stored as unknown as PupilResult) : null;
  const keys = keysFrom(`recreo:${design.game}:${idOf(design) ?? ''}:`);
  const isPlayed = result !== null || keys.some((key) => !key.endsWith(':preferences'));
  return isPlayed ? { id: '', at: result?.at ?? null, result } : null;
}
