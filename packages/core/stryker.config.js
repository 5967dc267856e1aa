export default {
  // Named, because pnpm puts it where Stryker does not look.
  plugins: ['@stryker-mutator/vitest-runner'],
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutants.config.ts' },
  mutate: ['src/**/*.ts', '!src/**/*.test.ts', '!src/**/*.fixture.ts'],
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  // A timeout counts as a death, so a busy machine must not cause one.
  timeoutMS: 20_000,
  thresholds: { high: 90, low: 90, break: 90 },
};
