import { drawIndex, drawSome } from '../rng.js';
import type { MemorySetup } from './options.js';
import type { MemoryBoard, MemoryLook } from './types.js';

// Divisible by most small numbers, so that a set of hues, shapes or pictures is used evenly.
export const FAMILIES = 360;
export const VARIANTS = 3;

/** Deals a level. The targets are drawn first, so a seed gives the same ones in every look. */
export function deal(
  { levels, rng }: MemorySetup,
  seed: string,
  level: number,
  look: MemoryLook,
): MemoryBoard {
  // A restored run may be past the end of a table that has shrunk since.
  const plan = levels[Math.min(level, levels.length) - 1] as (typeof levels)[number];
  const { rows, cols, targets: count, decoys: decoyCount = 0, similarity = 0 } = plan;
  const next = rng(`${seed}/level/${level}`);

  const grid = Array.from({ length: rows * cols }, (_, cell) => cell);
  const cells = drawSome(next, grid, count + (look === 'plain' ? 0 : decoyCount));
  const targets = cells.slice(0, count);
  if (cells.length === count) return { level, rows, cols, targets, decoys: [], cue: null };

  const cue = { family: drawIndex(next, FAMILIES), variant: drawIndex(next, VARIANTS), similarity };
  const decoys = cells.slice(count).map((cell, index) => ({
    cell,
    variant: (cue.variant + 1 + (index % (VARIANTS - 1))) % VARIANTS,
  }));
  return { level, rows, cols, targets, decoys, cue };
}
