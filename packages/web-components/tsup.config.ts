import { defineConfig } from 'tsup';
import { buildBrowserScripts } from './scripts/browser.js';
import { markAsClient } from './scripts/use-client.js';

export const entry = {
  index: 'src/index.ts',
  authoring: 'src/authoring/index.ts',
  'authoring/puzzles': 'src/authoring/puzzles.ts',
  hangman: 'src/hangman/index.ts',
  keyboard: 'src/input/keyboard-element.ts',
  keys: 'src/input/keys.ts',
  'list-sentences': 'src/words/index.ts',
  match: 'src/match/index.ts',
  memory: 'src/memory/index.ts',
  react: 'src/react/index.ts',
  'react/hangman': 'src/react/hangman.ts',
  'react/match': 'src/react/match.ts',
  'react/memory': 'src/react/memory.ts',
  'react/wordle': 'src/react/wordle.ts',
  'react/wordle-remote': 'src/react/wordle-remote.ts',
  'stored-session': 'src/storage/index.ts',
  wordle: 'src/wordle/index.ts',
  'wordle-remote': 'src/wordle/remote.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  // In CommonJS too, so that every entry point exports the class that its tag is defined with.
  splitting: true,
  // Checking the types is most of the time that declarations take, and `typecheck` does it.
  dts: { compilerOptions: { noCheck: true, stripInternal: true } },
  clean: true,
  async onSuccess() {
    await markAsClient('dist/react');
    await buildBrowserScripts('dist/browser');
  },
});
