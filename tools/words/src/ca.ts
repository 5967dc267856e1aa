import { openHunspell } from './hunspell.js';
import type { Language } from './language.js';

/** The dictionary's flags for elided articles and attached pronouns, which make millions of forms. */
const CLITICS = /_[CDVvWYZ]/g;
const FORBIDDEN = /\/(?:..)*ZZ/;

export const catalan: Language = {
  code: 'ca',
  lengths: { five: 5 },
  ownLetter: 'ç',
  lowerCaseWord: /^[a-zçàèéíïòóúü]+(?:·l[a-zçàèéíïòóúü]+)?$/,
  links: ['a', 'amb', 'de', 'del', 'el', 'i', 'la'],
  root: (word) =>
    word
      .replace(/(?<=...)([aei]r|re|[aeo]s?|s)$/, '')
      .replace(/qu|ç/g, 'c')
      .replace(/gu$/, 'g'),
  notice: `/*! Catalan guesses of @recreo/words-ca (see its NOTICE.md). Derived from Softcatalà's Catalan
dictionary, Copyright (C) 2013-2023 Jaume Ortolà and (C) 2002-2008 Joan Moratinos, under the GNU
Lesser General Public License 2.1 (https://www.gnu.org/licenses/lgpl-2.1.txt), with no warranty. */`,
  keepsGuessesApart: true,
  async readSources() {
    const { dic, aff } = await openHunspell('dictionary-ca');
    const spellings = new Set<string>();
    const forbidden = new Set(dic.filter((entry) => FORBIDDEN.test(entry)));
    for (const { substitutionsForRegExps } of aff.affInfo.SFX?.values() ?? [])
      for (const { substitutions } of substitutionsForRegExps)
        for (const rule of substitutions) rule.attachRules = rule.attachRules?.replace(CLITICS, '');
    for (const entry of dic.filter((each) => !forbidden.has(each)))
      for (const { word } of aff.applyRulesToDicEntry(entry.replace(CLITICS, '')))
        spellings.add(word);
    for (const entry of forbidden) spellings.delete(entry.replace(/\/.*/, ''));
    return { spellings, forms: () => spellings };
  },
};
