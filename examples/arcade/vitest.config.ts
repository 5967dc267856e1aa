import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: [
      createRequire(import.meta.url).resolve('@recreo/browsers/chromium'),
      'test/get-programs.js',
    ],
    testTimeout: 150_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000, interval: 25 } },
    // Most of the time goes in waiting for the games' own clocks.
    maxWorkers: 3,
  },
});
