import { fold, type Language } from '../language.js';
import { readEntries } from '../lists.js';
import { commandsWithPronoun } from './commands.js';
import { regularPlural } from './plural.js';
import { readDictionaries } from './sources.js';

export const spanish: Language = {
  code: 'es',
  lengths: { four: 4, five: 5, six: 6, seven: 7 },
  ownLetter: 'ñ',
  lowerCaseWord: /^[a-zñáéíóúü]+$/,
  links: ['a', 'con', 'de', 'el', 'y'],
  // Relatives may differ in a diphthong or in spelling: `sueño` and `soñar`, `pesca` and `pesquero`.
  root: (word) =>
    word
      .replace(/(?<=...)([aei]r|[aeo]s?)$/, '')
      .replace(/qu|z/g, 'c')
      .replace(/gu$/, 'g')
      .replace('ue', 'o')
      .replace('ie', 'e'),
  notice: `/*! Spanish words of @recreo/words-es (see its NOTICE.md). Derived from the LibreOffice
dictionaries by Santiago Bosio and others, under the Mozilla Public License 1.1
(https://www.mozilla.org/MPL/1.1/), and from the public-domain list of Debian's wspanish.
Chosen with frequencies from OpenSubtitles 2024 via OPUS (Helsinki-NLP, https://opus.nlpl.eu/),
ODC-BY. */`,
  async readSources(folder) {
    const { spellings, verbs } = await readDictionaries();
    // They are in the public domain, list their own feminines, and come without their part of speech.
    const headwords = readEntries(folder, 'lists/headwords.txt');
    const noPlural = new Set(readEntries(folder, 'lists/no-plural.txt'));
    return {
      spellings,
      forms(lists) {
        const notWords = new Set(lists.notWords);
        const countable = headwords.filter(
          (word) => !noPlural.has(word) && !notWords.has(fold(spanish, word)),
        );
        return [
          ...spellings,
          ...headwords,
          ...countable.flatMap((word) => regularPlural(word) ?? []),
          ...verbs.filter(({ infinitive }) => infinitive.length <= 7).flatMap(commandsWithPronoun),
        ];
      },
    };
  },
};
