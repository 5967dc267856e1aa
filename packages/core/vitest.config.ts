import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    // Core has no mutable module state, so test files can share a process and what it has loaded.
    isolate: false,
    // Vitest would leave a core free, which of two is half.
    maxWorkers: '100%',
  },
});
