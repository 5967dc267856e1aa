import type { MemoryLevel } from './types.js';

/** The grids of the first levels. Later ones are 8×8. */
const ROWS = [4, 4, 5, 5, 6, 6, 6, 7, 7];
const COLS = [4, 5, 5, 6, 5, 6, 7, 7, 8];

/**
 * The default table, of twenty levels. Level n has n + 2 targets and, from level 4, n − 2 decoys
 * with a similarity of n / 20.
 */
export const memoryLevels: readonly MemoryLevel[] = /* @__PURE__ */ Array.from(
  { length: 20 },
  (_, index) => {
    const level = index + 1;
    const plan = { rows: ROWS[index] ?? 8, cols: COLS[index] ?? 8, targets: level + 2 };
    return level < 4 ? plan : { ...plan, decoys: level - 2, similarity: level / 20 };
  },
);
