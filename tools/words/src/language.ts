import type { Lists } from './lists.js';

/** What a language's pinned sources give. */
export interface Sources {
  /** Every form, spelled properly, names included. */
  readonly spellings: ReadonlySet<string>;
  /** Words that the sources themselves mark as taboo. */
  readonly taboo?: readonly string[];
  /** Every form that may be a guess, before names and other lengths are dropped. */
  forms(lists: Lists): Iterable<string>;
}

/** All that differs between the packages of words. */
export interface Language {
  readonly code: 'es' | 'en' | 'ca';
  /** The lengths of its lists, by the name of their modules. */
  readonly lengths: Readonly<Record<string, number>>;
  /** Its one letter with a mark that is a letter of its own, if it has one. */
  readonly ownLetter: string;
  readonly lowerCaseWord: RegExp;
  /** The small words of a phrase, which give nothing away. */
  readonly links: readonly string[];
  /** A folded word without its ending, the same for close relatives. */
  root(word: string): string;
  /** A comment that bundlers keep, so that the notice travels with the guesses. */
  readonly notice: string;
  /** Whether the licence of its guesses keeps them in a module of their own. */
  readonly keepsGuessesApart?: true;
  readSources(folder: URL): Promise<Sources>;
}

/** Lower-case, without accents, and without the dot of `l·l`. */
export const fold = ({ ownLetter }: Language, word: string): string =>
  Array.from(word.toLowerCase().normalize('NFC'), (letter) =>
    letter === ownLetter ? letter : letter.normalize('NFD').replace(/[\p{M}·]/gu, ''),
  ).join('');
