// Runs Stryker on each part of core, or on those named, and fails if under 90% of the mutants die.
// A part meets only the tests that are about it: against all of them, a run would take hours.
import { readdirSync } from 'node:fs';
import { Stryker } from '@stryker-mutator/core';

const TARGET = 90;
/** The parts or files whose tests also reach a part, such as a game's puzzle or a helper of several. */
const ALSO_MEETS = {
  shared: ['hangman', 'wordle', 'session', 'controllers', 'local'],
  hangman: ['shared', 'local'],
  wordle: ['shared', 'local', 'puzzles/statistics'],
  memory: ['shared'],
  match: ['shared'],
  puzzles: ['server/handler', 'server/requests', 'server/responses'],
  stores: ['testing/check-store', 'server/host'],
};
const placeOf = (part) => (part === 'shared' ? 'src' : `src/${part}`);
const testsOf = (name) => `${placeOf(name)}${name.includes('/') ? '' : '/*'}.test.ts`;
const folders = readdirSync('src').filter((name) => /^[a-z-]+$/.test(name));
const parts = process.argv.length > 2 ? process.argv.slice(2) : ['shared', ...folders];

/** Stryker's own score, which leaves out the mutants that keep a test file from loading at all. */
function score(mutants) {
  const count = (...kinds) => mutants.filter(({ status }) => kinds.includes(status)).length;
  const [dead, alive] = [count('Killed', 'Timeout'), count('Survived', 'NoCoverage')];
  return {
    mutants: mutants.length,
    killed: count('Killed'),
    'timed out': count('Timeout'),
    'did not load': count('RuntimeError'),
    alive,
    '% dead': Math.floor((1000 * dead) / (dead + alive)) / 10,
  };
}

const found = {};
for (const part of parts) {
  const place = placeOf(part);
  process.env.RECREO_TESTED = [part, ...(ALSO_MEETS[part] ?? [])].map(testsOf).join();
  found[part] = await new Stryker({
    // Named, because pnpm puts it where Stryker does not look.
    plugins: ['@stryker-mutator/vitest-runner'],
    testRunner: 'vitest',
    vitest: { configFile: 'test/mutants.config.ts', related: false },
    mutate: [`${place}/*.ts`, '!**/*.{test,fixture}.ts'],
    reporters: ['progress-append-only', 'html', 'json'],
    htmlReporter: { fileName: `reports/${part}.html` },
    jsonReporter: { fileName: `reports/${part}.json` },
    // A later run tries again only what changed since this one. Delete reports/ to try everything.
    incremental: true,
    incrementalFile: `reports/${part}.incremental.json`,
    // A timeout counts as a death, so a busy machine must not cause one.
    timeoutMS: 10_000,
    warnings: { slow: false },
  }).runMutationTest();
}

found.all = Object.values(found).flat();
console.table(Object.fromEntries(Object.entries(found).map(([part, all]) => [part, score(all)])));
process.exitCode = score(found.all)['% dead'] >= TARGET ? 0 : 1;
