import { defineConfig } from 'tsup';

export const entry = {
  index: 'src/index.ts',
  authoring: 'src/authoring/index.ts',
  controllers: 'src/controllers/index.ts',
  local: 'src/local/index.ts',
  puzzles: 'src/puzzles/index.ts',
  remote: 'src/remote/index.ts',
  server: 'src/server/index.ts',
  solver: 'src/solver/index.ts',
  stores: 'src/stores/index.ts',
  testing: 'src/testing/index.ts',
  text: 'src/text/index.ts',
  'word-list': 'src/word-list/index.ts',
  workbook: 'src/workbook/index.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  // Checking the types is most of the time that declarations take, and `typecheck` does it.
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
  plugins: [
    {
      // When it splits, esbuild has each entry import chunks for their side effects alone. Ours have
      // none, as package.json says, so a bundler would drop each such import with a warning.
      name: 'no-bare-chunk-imports',
      renderChunk: (code) => ({ code: code.replace(/^import "\.\/chunk-\w+\.js";\n/gm, '') }),
    },
  ],
});
