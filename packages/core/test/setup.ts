import * as fc from 'fast-check';
import { afterEach } from 'vitest';

let runs = 0;

// Seeded, so that a failure can be repeated. RECREO_SEED and RECREO_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.RECREO_SEED ?? 2026),
  numRuns: Number(process.env.RECREO_RUNS ?? 40),
  beforeEach: () => void runs++,
});

// For the long mode, which counts the games that were really played.
afterEach(({ task }) => {
  [task.meta.runs, runs] = [runs, 0];
});
