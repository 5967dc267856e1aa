import type { IterableHunspellReader } from 'hunspell-reader';
import { openHunspell } from '../hunspell.js';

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

/** Every form of the six dictionaries, and the verbs of Spain's. */
export async function readDictionaries(): Promise<{ spellings: Set<string>; verbs: Verb[] }> {
  const spain = await openHunspell(SPAIN);
  const spellings = new Set(spain.iterateWords());
  for (const region of REGIONS) {
    for (const form of (await openHunspell(region)).iterateWords()) spellings.add(form);
  }
  return { spellings, verbs: verbsOf(spain) };
}
