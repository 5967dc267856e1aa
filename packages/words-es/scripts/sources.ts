import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { IterableHunspellReader } from 'hunspell-reader';
import { fold, isLowerCaseWord } from './spelling.js';

const require = createRequire(import.meta.url);
const DICTIONARIES = ['dictionary-es', 'dictionary-es-ar', 'dictionary-es-mx'];

/** What the pinned packages give. */
export interface Sources {
  /** Every form of the Hunspell dictionaries, spelled properly, names included. */
  readonly spellings: ReadonlySet<string>;
  /** Every form that is not a name, folded. */
  readonly folded: ReadonlySet<string>;
}

async function expand(dictionary: string): Promise<Iterable<string>> {
  const folder = dirname(require.resolve(dictionary));
  const reader = await IterableHunspellReader.createFromFiles(
    join(folder, 'index.aff'),
    join(folder, 'index.dic'),
  );
  return reader.iterateWords();
}

export async function readSources(): Promise<Sources> {
  const spellings = new Set<string>();
  for (const dictionary of DICTIONARIES) {
    for (const form of await expand(dictionary)) spellings.add(form);
  }
  const unaccented = require('an-array-of-spanish-words') as string[];
  // Capitalised entries are names, so they go before anything is lower-cased.
  const words = [...spellings, ...unaccented].filter(
    (word) => word.length <= 7 && isLowerCaseWord(word),
  );
  return { spellings, folded: new Set(words.map(fold)) };
}
