// `npm run words`: rebuilds the generated files from the curated lists and the pinned sources.
// With a language's code and a folder, it rebuilds only that package, wherever it is.
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { generate } from './generate.js';
import { folderOf, LANGUAGES } from './languages.js';
import { readLists } from './lists.js';

const [code, given] = process.argv.slice(2);
for (const language of LANGUAGES.filter((each) => (code ?? each.code) === each.code)) {
  const folder = given === undefined ? folderOf(language) : pathToFileURL(`${given}/`);
  const files = generate(readLists(language, folder), await language.readSources(folder));
  for (const [path, text] of files) {
    mkdirSync(new URL('.', new URL(path, folder)), { recursive: true });
    writeFileSync(new URL(path, folder), text);
  }
  console.log(`Wrote ${files.size} files of words-${language.code}.`);
}
