import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['src/**/*.test.ts'], setupFiles: ['test/setup.ts'], testTimeout: 120_000 },
});
