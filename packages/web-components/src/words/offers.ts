// The scripts of words and of meanings are separate files, so they hand over their data through globals.
import type { Theme, WordleWords } from '@recreo/core';
import type { Book } from '@recreo/core/solver';
import type { ReactiveControllerHost } from 'lit';

/** What words mean, by the word as its list spells it. */
export type Meanings = Readonly<Record<string, string>>;

/** The built-in words of one language. */
export interface LanguageWords {
  /** Wordle's answers and guesses. */
  readonly fiveLetters: WordleWords;
  /** The solver's book for each mode. */
  readonly fiveLetterBooks?: Readonly<Record<string, Book>>;
  /** Hangman's themes, with the words up to a level. */
  themesUpTo(level: 'basic' | 'intermediate' | 'advanced'): readonly Theme[];
}

interface Offers {
  words: LanguageWords;
  meanings: Meanings;
}

const keyOf = (kind: keyof Offers, lang: string): symbol => Symbol.for(`recreo.${kind}.${lang}`);

/** What a script has given to this page for a language, if one has run. */
export const offered = <Kind extends keyof Offers>(
  kind: Kind,
  lang: string,
): Offers[Kind] | undefined => Reflect.get(globalThis, keyOf(kind, lang)) as Offers[Kind];

/** Gives meanings to every game of the page, those that are drawn already and those to come. */
export function offerMeanings(lang: string, meanings: Meanings): void {
  Reflect.set(globalThis, keyOf('meanings', lang), meanings);
  dispatchEvent(new Event('recreo-meanings'));
}

/** Calls back when such a script has run, or may have while the element was out of the page. */
export function followOffers(
  host: ReactiveControllerHost,
  kind: keyof Offers,
  onOffer: () => void,
): void {
  host.addController({
    hostConnected() {
      addEventListener(`recreo-${kind}`, onOffer);
      onOffer();
    },
    hostDisconnected: () => removeEventListener(`recreo-${kind}`, onOffer),
  });
}
