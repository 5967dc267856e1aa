import { defineConfig } from 'tsup';
import { copyBuilder } from '../../tools/words/src/package-build.js';

export const entry = {
  'four-letters': 'src/four-letters.ts',
  'five-letters': 'src/five-letters.ts',
  'six-letters': 'src/six-letters.ts',
  'seven-letters': 'src/seven-letters.ts',
  themes: 'src/themes.ts',
  meanings: 'src/meanings.ts',
  books: 'src/books.ts',
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  dts: true,
  clean: true,
  onSuccess: () => copyBuilder('dist/builder'),
});
