import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { IterableHunspellReader } from 'hunspell-reader';
import { readEntries } from './lists.js';

const require = createRequire(import.meta.url);
const SPAIN = 'dictionary-es';
const REGIONS = ['ar', 'cl', 'co', 'cu', 'mx'].map((country) => `${SPAIN}-${country}`);

/** The dictionary's flags for the rules that conjugate a verb. */
const CONJUGATIONS = /[REIX]/g;
/** The dictionary's flags for the pronouns that an infinitive takes. */
const PRONOUNS = {
  À: ['lo', 'la', 'los', 'las'],
  Á: ['me', 'te', 'nos'],
  Â: ['le', 'les'],
  ñ: ['se'],
};

/** A verb, as Spain's dictionary has it. */
export interface Verb {
  readonly infinitive: string;
  /** Its conjugation, spelled properly. */
  readonly forms: readonly string[];
  /** The pronouns that the dictionary attaches to its infinitive. */
  readonly pronouns: readonly string[];
}

/** What the pinned sources give. */
export interface Sources {
  /** Every form of the Hunspell dictionaries, spelled properly, names included. */
  readonly spellings: ReadonlySet<string>;
  readonly verbs: readonly Verb[];
  /** The public-domain headwords, which come without their part of speech. */
  readonly headwords: readonly string[];
}

function open(dictionary: string): Promise<IterableHunspellReader> {
  const folder = dirname(require.resolve(dictionary));
  return IterableHunspellReader.createFromFiles(
    join(folder, 'index.aff'),
    join(folder, 'index.dic'),
  );
}

const verbsOf = ({ dic, aff }: IterableHunspellReader): Verb[] =>
  dic.flatMap((entry) => {
    const [infinitive = '', flags = ''] = entry.split('/');
    const conjugations = flags.match(CONJUGATIONS)?.join('');
    if (conjugations === undefined) return [];
    const forms = aff.applyRulesToDicEntry(`${infinitive}/${conjugations}`).map(({ word }) => word);
    const pronouns = Object.entries(PRONOUNS).flatMap(([flag, taken]) =>
      flags.includes(flag) ? taken : [],
    );
    return { infinitive, forms, pronouns };
  });

export async function readSources(): Promise<Sources> {
  const spain = await open(SPAIN);
  const spellings = new Set(spain.iterateWords());
  for (const region of REGIONS) {
    for (const form of (await open(region)).iterateWords()) spellings.add(form);
  }
  return { spellings, verbs: verbsOf(spain), headwords: readEntries('lists/headwords.txt') };
}
