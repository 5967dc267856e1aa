// Gzipped sizes, in bytes. It fails if one is over its limit. A limit above its target is a miss,
// held where it is so that it cannot grow.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const require = createRequire(import.meta.url);

const bundled = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles[0].contents;
const withSession = (game) => bundled(`export { createSession, ${game} } from '@recreo/core';`);
const browserScript = (game) =>
  readFileSync(require.resolve(`@recreo/web-components/dist/browser/recreo-${game}.js`));

const SIZES = [
  ['XState alone', bundled(`export { assign, createActor, createMachine } from 'xstate';`)],
  ['wordle and a session', withSession('wordle'), 6000, 6600],
  ['hangman and a session', withSession('hangman'), 6000, 8950],
  ['memory and a session', withSession('memory'), 6000, 6500],
  ['Lit alone', bundled(`export { css, html, LitElement } from 'lit';`)],
  ['recreo-wordle.js', browserScript('wordle'), 45_000, 55_000],
  ['recreo-hangman.js', browserScript('hangman'), 38_000, 42_500],
  ['recreo-memory.js', browserScript('memory'), 30_000, 31_200],
].map(([what, code, target, limit]) => ({
  what,
  bytes: gzipSync(code, { level: 9 }).length,
  ...(target && { target, limit }),
}));

console.table(SIZES);
for (const { what, bytes, limit } of SIZES.filter(({ bytes, limit }) => bytes > limit)) {
  console.error(`${what} is ${bytes} bytes, over its limit of ${limit}.`);
  process.exitCode = 1;
}
