import { fileURLToPath } from 'node:url';

/** The vitest configuration of every package whose tests drive Chromium. */
export default {
  test: {
    globalSetup: fileURLToPath(new URL('chromium.js', import.meta.url)),
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
    maxWorkers: 2,
  },
};
