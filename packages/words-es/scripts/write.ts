// `npm run words`: rebuilds the generated files from the curated lists and the pinned sources.
import { writeFileSync } from 'node:fs';
import { generate } from './generate.js';
import { PACKAGE, readLists } from './lists.js';
import { readSources } from './sources.js';

for (const [path, text] of generate(readLists(), await readSources())) {
  writeFileSync(new URL(path, PACKAGE), text);
  console.log(`Wrote ${path}`);
}
