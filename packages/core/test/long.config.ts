// The property tests of the games again, with a million games between them.
import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.js';

const TARGET = 1_000_000;
/** The runs of each property. A longer kind of game gets fewer. */
const RUNS = { match: 1000, memory: 4000, hangman: 10_000, wordle: 23_500 };

const played = {};
const counter = {
  onTestCaseResult(test) {
    played[test.project.name] = (played[test.project.name] ?? 0) + test.meta().runs;
  },
  onTestRunEnd() {
    const all = Object.values(played).reduce((sum, games) => sum + games, 0);
    console.table({ games: { ...played, all } });
    if (!(all >= TARGET)) process.exitCode = 1;
  },
};

export default defineConfig({
  test: {
    reporters: ['default', counter],
    maxWorkers: '100%',
    projects: Object.entries(RUNS).map(([name, runs]) => ({
      test: {
        ...usual.test,
        name,
        include: [`src/${name}/{model,properties}.test.ts`],
        env: { RECREO_RUNS: String(runs) },
        testTimeout: 0,
      },
    })),
  },
});
