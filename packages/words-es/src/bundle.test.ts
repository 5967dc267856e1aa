import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { fiveLetters } from './five-letters.js';
import { meanings } from './meanings.js';

const require = createRequire(import.meta.url);

/** What a user's bundler makes of one built entry point. */
function bundle(entry) {
  const { outputFiles, metafile } = buildSync({
    stdin: {
      contents: `export * from '@recreo/words-es/${entry}'`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

describe.each(['four-letters', 'five-letters', 'six-letters', 'seven-letters'])('%s', (entry) => {
  const { code, inputs } = bundle(entry);

  it('loads no other list', () => {
    expect(inputs.filter((path) => /-letters|themes|meanings/.test(path))).toEqual([
      `dist/${entry}.js`,
    ]);
    expect(code.match(/Mozilla Public License/g)).toHaveLength(1);
  });

  it('carries its notices into a minified bundle', () => {
    expect(code).toMatch(/Santiago Bosio[^]*wspanish[^]*ODC-BY/);
  });
});

it.each([
  ['meanings', true],
  ['themes', false],
  ['four-letters', false],
  ['five-letters', false],
  ['six-letters', false],
  ['seven-letters', false],
])('%s holds the meanings: %s', (entry, holds) => {
  expect(bundle(entry).code.includes(meanings.ábaco)).toBe(holds);
});

it('keeps five letters within 14.6 KB gzipped', () => {
  expect(gzipSync(bundle('five-letters').code).length).toBeLessThanOrEqual(14_600);
});

it('gives the same words to require', () => {
  expect(require('@recreo/words-es/five-letters').fiveLetters).toEqual(fiveLetters);
});
