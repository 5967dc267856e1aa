import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    hangman: 'src/hangman/index.ts',
    match: 'src/match/index.ts',
    memory: 'src/memory/index.ts',
    wordle: 'src/wordle/index.ts',
  },
  format: ['esm', 'cjs'],
  // In CommonJS too, so that every entry point exports the class that its tag is defined with.
  splitting: true,
  dts: { compilerOptions: { stripInternal: true } },
  clean: true,
});
