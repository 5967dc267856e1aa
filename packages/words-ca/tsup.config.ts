import { defineConfig } from 'tsup';
import { buildWordScripts, copyBuilder } from '../../tools/words/src/package-build.js';

export const entry = {
  answers: 'src/answers.ts',
  guesses: 'src/guesses.ts',
  'five-letters': 'src/five-letters.ts',
  themes: 'src/themes.ts',
  meanings: 'src/meanings.ts',
  books: 'src/books.ts',
  register: 'src/register.ts',
};

export const scripts = {
  'recreo-words-ca': 'src/register.ts',
  'recreo-meanings-ca': 'src/meanings-script.ts',
  'recreo-words-ca-answers': 'src/answers-script.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  // In both formats, so that the guesses stay in a file of their own.
  splitting: true,
  dts: true,
  clean: true,
  async onSuccess() {
    await buildWordScripts(scripts, 'dist/browser');
    await copyBuilder('dist/builder');
  },
});
