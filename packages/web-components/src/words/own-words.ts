import type { RecreoError, Theme } from '@recreo/core';
import type { Calendar, WordListColumns } from '@recreo/core/word-list';
import { checkOption } from '../element/check-option.js';
import { Part } from '../element/part.js';
import type { LanguageHost } from '../language/language.js';
import { alphabetOf, type WordsLang } from './language.js';
import { followOffers, offered, type LanguageWords } from './offers.js';
import type { Reader } from './reader.js';

/** The options in which a page gives its own words. */
export interface WordsSource {
  /** A list, or a text that `parseWordList` reads. */
  readonly words: string | readonly string[] | undefined;
  /** The address of such a text. */
  readonly src: string | undefined;
  /** The letters. The default is those of `wordsLang`. */
  readonly alphabet?: string | undefined;
  /** The theme of the words that name none. */
  readonly theme?: string | undefined;
  /** The words' language. */
  readonly wordsLang?: WordsLang | undefined;
  /** Which column is which. */
  readonly columns?: WordListColumns | undefined;
  /** What separates the cells. */
  readonly separator?: string | undefined;
}

const reader = /* @__PURE__ */ new Part(() => import('./reader.js'));

/** Reads a page's own words and calendar, warns of their mistakes, and explains their errors. */
export class OwnWords {
  private reader: Reader | undefined;
  /** The language whose words the element would use, if the page had them. */
  private awaited: WordsLang | undefined;

  /** @param lifecycle - Gives the element's, which reads its options again when something has loaded. */
  constructor(
    private readonly host: LanguageHost<never>,
    private readonly lifecycle: () => { configure(): void; waitFor(loading: Promise<void>): void },
  ) {
    followOffers(host, 'words', () => {
      if (this.awaited && offered('words', this.awaited)) lifecycle().configure();
    });
  }

  /**
   * The built-in words that a script has given the page for a language. If it runs later, the element
   * reads its options again.
   *
   * @param lang - `undefined` for an element that would not use them.
   */
  ofLanguage(lang: WordsLang | undefined): LanguageWords | undefined {
    const words = lang && offered('words', lang);
    this.awaited = words ? undefined : lang;
    return words;
  }

  /**
   * The page's themes, or `null` if it gives none.
   *
   * @throws A `RecreoError` for a list that cannot be loaded or read.
   */
  read(source: WordsSource): readonly Theme[] | 'loading' | null {
    const { words, src, theme, columns, separator } = source;
    const ofLanguage = alphabetOf(source.wordsLang);
    const { alphabet = ofLanguage } = source;
    const isString = (word: unknown): boolean => typeof word === 'string';
    checkOption(
      words === undefined || isString(words) || (Array.isArray(words) && words.every(isString)),
      'words',
      'a string or a list of words',
      typeof words,
    );
    if (src === undefined) this.reader?.list.forget();
    if ((words ?? src) === undefined) return null;
    const options = { alphabet, theme, columns, separator };
    return this.loaded()?.themes({ words, src }, options) ?? 'loading';
  }

  /** The single words among the themes that {@link read} gave, with their clues. It warns of the rest. */
  singleWords(
    themes: readonly Theme[],
    alphabet: string,
  ): { readonly answers: readonly string[]; readonly clues: Readonly<Record<string, string>> } {
    return (this.reader as Reader).singleWords(themes, alphabet);
  }

  /** An editor's words by date, from the address of a file or as they are given. */
  calendar(
    given: string | Calendar['days'] | undefined,
    alphabet: string | undefined,
  ): Calendar['days'] | 'loading' | undefined {
    if (typeof given === 'string') return this.loaded()?.calendar(given, alphabet) ?? 'loading';
    this.reader?.calendarFile.forget();
    const isDays = given === undefined || (typeof given === 'object' && !Array.isArray(given));
    checkOption(isDays, 'calendar', 'an address, or days by date', typeof given);
    return given;
  }

  /** An error in the element's language, if it is about a list. */
  explain(error: RecreoError): string | undefined {
    return this.reader?.explain(error);
  }

  private loaded(): Reader | undefined {
    const module = reader.get((loading) => this.lifecycle().waitFor(loading));
    return (this.reader ??=
      module && new module.Reader(this.host, () => this.lifecycle().configure()));
  }
}
