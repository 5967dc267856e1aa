import * as fc from 'fast-check';

// Seeded, so that a failure can be repeated. RECREO_SEED and RECREO_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.RECREO_SEED ?? 2026),
  numRuns: Number(process.env.RECREO_RUNS ?? 40),
});
