// Gzipped sizes, in bytes. It fails if one is over its limit in size-limits.json. With --update, a
// limit that is too low or too loose moves to 5% over its size.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';

const ROOM = 0.05;
const LIMITS_FILE = new URL('size-limits.json', import.meta.url);

const require = createRequire(import.meta.url);
const gzipped = (code: string): number => gzipSync(code, { level: 9 }).length;
const bundled = (code: string): number => gzipped(bundle(code, { format: 'esm' }));

interface Size {
  readonly what: string;
  readonly bytes: number;
}

const withSession = (game: string): Size => ({
  what: `${game} and a session`,
  bytes: bundled(`export { createSession, ${game} } from '@recreo/core';`),
});

/** A script, and the files that it imports before it can run. */
function browserScript(what: string): Size {
  const paths = new Set([require.resolve(`@recreo/web-components/dist/browser/${what}`)]);
  let bytes = 0;
  for (const path of paths) {
    const code = readFileSync(path, 'utf8');
    bytes += gzipped(code);
    for (const [, name = ''] of code.matchAll(/(?:from|import)"(\.\/[^"]+)"/g))
      paths.add(join(dirname(path), name));
  }
  return { what, bytes };
}

const SIZES = [
  ...['wordle', 'hangman', 'memory'].map(withSession),
  ...['wordle', 'wordle-remote', 'hangman', 'memory', 'meanings'].map((name) =>
    browserScript(`recreo-${name}.js`),
  ),
  ...['wordle', 'hangman'].map((name) => browserScript(`modules/recreo-${name}.js`)),
];

const PEERS = {
  'XState alone': `export { assign, createActor, createMachine } from 'xstate';`,
  'Lit alone': `export { css, html, LitElement } from 'lit';`,
};

const limits = JSON.parse(readFileSync(LIMITS_FILE, 'utf8')) as Record<string, number>;
const limitOf = ({ what }: Size): number => limits[what] ?? 0;

if (process.argv.includes('--update')) {
  for (const size of SIZES) {
    const { what, bytes } = size;
    const room = limitOf(size) / bytes - 1;
    if (room < ROOM / 2 || room > ROOM * 2)
      limits[what] = Math.round((bytes * (1 + ROOM)) / 100) * 100;
  }
  writeFileSync(LIMITS_FILE, `${JSON.stringify(limits, null, 2)}\n`);
}

console.table([
  ...SIZES.map((size) => ({ ...size, limit: limitOf(size) })),
  ...Object.entries(PEERS).map(([what, code]) => ({ what, bytes: bundled(code) })),
]);
for (const size of SIZES) {
  const { what, bytes } = size;
  if (bytes <= limitOf(size)) continue;
  console.error(
    `${what} is ${bytes} bytes, over its limit of ${limitOf(size)}. If a feature needs the room, run \`npm --prefix tools/measure run sizes -- --update\`.`,
  );
  process.exitCode = 1;
}
