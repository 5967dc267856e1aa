import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** The object in which d3-dsv hands out its seven functions. */
const FUNCTIONS = /return \{\s*parse\b[^}]*\bformatValue\s*\}/;

/**
 * The word-list reader calls only d3-dsv's `parseRows`. A bundler cannot see that, and would keep
 * the writers and a `new Function`, which are half of the library.
 */
export const onlyCsvRows: Plugin = {
  name: 'only-csv-rows',
  setup(build) {
    build.onLoad({ filter: /d3-dsv\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(FUNCTIONS, 'return { parseRows }'),
    }));
  },
};
