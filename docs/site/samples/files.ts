import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundle } from '../bundle.js';
import { inDocs, inPackage } from '../paths.js';

const FILES = inDocs('site/samples/files');
const SCRIPTS = [
  '@recreo/web-components/dist/browser/recreo.js',
  '@recreo/words-en/dist/browser/recreo-words-en.js',
  '@recreo/words-ca/dist/browser/recreo-words-ca.js',
];

/** Puts in a folder all that the samples load: scripts, word lists and pictures. */
export async function writeSampleFiles(folder: string): Promise<void> {
  const scripts = SCRIPTS.map((script) => dirname(inPackage(script)));
  for (const source of [...scripts, FILES]) cpSync(source, folder, { recursive: true });
  await bundle(folder, { pairs: '@recreo/example-pairs/src/element.ts' });
  await bundle(folder, { core: '@recreo/core', themes: '@recreo/words-es/themes' }, 'esm');
}

/** The word lists and calendars that a sample names, to show beside it. */
export const listsOf = (code: string): { name: string; text: string }[] =>
  readdirSync(FILES)
    .filter((name) => name.endsWith('.csv') && code.includes(`"${name}"`))
    .map((name) => ({ name, text: readFileSync(join(FILES, name), 'utf8') }));
