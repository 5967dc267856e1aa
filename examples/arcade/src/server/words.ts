import type { Theme, WordleWords } from '@recreo/core';
import * as caFive from '@recreo/words-ca/five-letters';
import * as caMeanings from '@recreo/words-ca/meanings';
import * as caThemes from '@recreo/words-ca/themes';
import * as enFive from '@recreo/words-en/five-letters';
import * as enMeanings from '@recreo/words-en/meanings';
import * as enThemes from '@recreo/words-en/themes';
import * as esFive from '@recreo/words-es/five-letters';
import * as esMeanings from '@recreo/words-es/meanings';
import * as esThemes from '@recreo/words-es/themes';
import type { LanguageCode } from '../protocol.js';

interface Words {
  readonly fiveLetters: WordleWords;
  readonly themes: readonly Theme[];
  readonly meanings: Readonly<Record<string, string>>;
}

/** The site's own words. */
export const WORDS: Record<LanguageCode, Words> = {
  es: { ...esFive, ...esThemes, ...esMeanings },
  ca: { ...caFive, ...caThemes, ...caMeanings },
  en: { ...enFive, ...enThemes, ...enMeanings },
};
