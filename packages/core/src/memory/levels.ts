import type { MemoryLevel } from './types.js';

/** The default level table. Level n has n + 2 targets and, from level 4, n − 2 decoys. */
export const memoryLevels: readonly MemoryLevel[] = [
  { rows: 4, cols: 4, targets: 3 },
  { rows: 4, cols: 5, targets: 4 },
  { rows: 5, cols: 5, targets: 5 },
  { rows: 5, cols: 6, targets: 6, decoys: 2, similarity: 0.2 },
  { rows: 6, cols: 5, targets: 7, decoys: 3, similarity: 0.25 },
  { rows: 6, cols: 6, targets: 8, decoys: 4, similarity: 0.3 },
  { rows: 6, cols: 7, targets: 9, decoys: 5, similarity: 0.35 },
  { rows: 7, cols: 7, targets: 10, decoys: 6, similarity: 0.4 },
  { rows: 7, cols: 8, targets: 11, decoys: 7, similarity: 0.45 },
  { rows: 8, cols: 8, targets: 12, decoys: 8, similarity: 0.5 },
  { rows: 8, cols: 8, targets: 13, decoys: 9, similarity: 0.55 },
  { rows: 8, cols: 8, targets: 14, decoys: 10, similarity: 0.6 },
  { rows: 8, cols: 8, targets: 15, decoys: 11, similarity: 0.65 },
  { rows: 8, cols: 8, targets: 16, decoys: 12, similarity: 0.7 },
  { rows: 8, cols: 8, targets: 17, decoys: 13, similarity: 0.75 },
  { rows: 8, cols: 8, targets: 18, decoys: 14, similarity: 0.8 },
  { rows: 8, cols: 8, targets: 19, decoys: 15, similarity: 0.85 },
  { rows: 8, cols: 8, targets: 20, decoys: 16, similarity: 0.9 },
  { rows: 8, cols: 8, targets: 21, decoys: 17, similarity: 0.95 },
  { rows: 8, cols: 8, targets: 22, decoys: 18, similarity: 1 },
];
