import { defineConfig } from 'tsup';
import { buildWordScripts, copyBuilder } from '../../tools/words/src/package-build.js';

export const entry = {
  'five-letters': 'src/five-letters.ts',
  themes: 'src/themes.ts',
  meanings: 'src/meanings.ts',
  books: 'src/books.ts',
  register: 'src/register.ts',
};

export const scripts = {
  'recreo-words-en': 'src/register.ts',
  'recreo-meanings-en': 'src/meanings-script.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  splitting: true,
  dts: true,
  clean: true,
  async onSuccess() {
    await buildWordScripts(scripts, 'dist/browser');
    await copyBuilder('dist/builder');
  },
});
