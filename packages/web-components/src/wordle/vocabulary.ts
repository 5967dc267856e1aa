import {
  fold,
  RecreoError,
  SPANISH_ALPHABET,
  wordle,
  type Theme,
  type WordleOptions,
  type WordleWords,
} from '@recreo/core';
import type { WordListColumns } from '@recreo/core/word-list';
import { fiveLetters } from '@recreo/words-es/five-letters';
import {
  alphabetOf,
  type LanguageWords,
  type OwnWords,
  type WordsLang,
} from '../authoring/index.js';

/** Answers, perhaps of several lengths, with their clues and the dictionary for each length. */
export interface Vocabulary extends Pick<WordleWords, 'answers' | 'clues'> {
  readonly lang: WordsLang;
  /** The letters that the page has chosen, by name or by language. `undefined` is the Spanish ones. */
  readonly alphabet: string | undefined;
  /** The solver's books that came with the language's words. */
  readonly books: LanguageWords['fiveLetterBooks'];
  /** The answers that the days go through, if not all. */
  readonly dailies?: readonly string[];
  wordsOf(length: number): WordleWords;
}

export const isWordleWords = (words: unknown): words is WordleWords =>
  typeof words === 'object' && words !== null && !Array.isArray(words);

/** Only five letters have a built-in dictionary. At another length, any letters are a guess. */
function byLength(
  answers: readonly string[],
  alphabet: string,
  dictionary: WordleWords['guesses'],
): Vocabulary['wordsOf'] {
  // Core indexes each list once, so each length must give the same one every time.
  const lists = new Map<number, WordleWords>();
  return (length) => {
    const words = lists.get(length) ?? {
      answers: answers.filter((word) => fold(word, alphabet).length === length),
      guesses: length === 5 ? dictionary : null,
    };
    lists.set(length, words);
    return words;
  };
}

/** The element's options that decide the words and the rules. */
export interface Settings extends Pick<
  WordleOptions,
  'answer' | 'attempts' | 'mode' | 'accents' | 'alphabet' | 'clueAt'
> {
  readonly words: string | readonly string[] | WordleWords | undefined;
  readonly src: string | undefined;
  readonly dictionary: 'none' | undefined;
  readonly wordsLang: WordsLang | undefined;
  readonly columns: WordListColumns | undefined;
  readonly separator: string | undefined;
  readonly draw: 'every-word' | undefined;
  readonly seed: string | undefined;
  readonly puzzle: number | undefined;
  readonly daily: boolean;
  readonly epoch: string | undefined;
}

/** Whether the page gives a list. `{ answers, guesses }` is also how built-in `sixLetters` comes. */
export const hasOwnList = ({ words, src }: Settings): boolean =>
  !isWordleWords(words) && (words ?? src) !== undefined;

/**
 * The entries that have only letters, in their order. A day's word is chosen by its index among
 * them, so adding `el perro` or `col·legi` would change the days that a page has published.
 */
function bareEntries(themes: readonly Theme[], answers: readonly string[]): string[] {
  const playable = new Set(answers);
  const entries = new Set(themes.flatMap(({ words }) => words));
  return [...entries].filter((entry) => playable.has(entry) && !/[^\p{L}\p{M}]|ŀ/iu.test(entry));
}

/** @returns `null` while the words are loading. */
export function readVocabulary(settings: Settings, ownWords: OwnWords): Vocabulary | null {
  const { words, src, dictionary, answer, wordsLang = 'es', columns, separator } = settings;
  const ofLanguage = alphabetOf(wordsLang);
  const offered = ownWords.ofLanguage(wordsLang);
  // With no words of the page's and none for its language, the Spanish ones are all there is to play.
  const lang = (offered ?? words ?? src ?? answer) === undefined ? 'es' : wordsLang;
  const builtIn = lang === 'es' ? fiveLetters : offered?.fiveLetters;
  const chosen = settings.alphabet ?? (lang === 'es' ? undefined : ofLanguage);
  const alphabet = chosen?.toLowerCase().normalize('NFC') ?? SPANISH_ALPHABET;
  const language = { lang, alphabet: chosen, books: offered?.fiveLetterBooks };
  if (isWordleWords(words)) {
    // This checks the words at once, and that the page's own answer has their length.
    const { length } = wordle({ words, alphabet, answer }).start('').target;
    return {
      ...words,
      ...language,
      wordsOf: (wanted) => (wanted === length ? words : { answers: [], guesses: null }),
    };
  }

  const hasDictionary = dictionary !== 'none' && alphabet === alphabetOf(lang);
  const guesses = (hasDictionary ? builtIn?.guesses : null) ?? null;
  const themes = ownWords.read({ words, src, alphabet: chosen, wordsLang, columns, separator });
  if (themes === 'loading') return null;
  const { answers, clues } = themes
    ? ownWords.singleWords(themes, alphabet)
    : { answers: builtIn?.answers ?? [], clues: undefined };
  if (themes && answers.length === 0)
    throw new RecreoError(
      'word-list-empty',
      'The list has no single words. Wordle cannot use phrases.',
    );
  const bare = themes && lang === 'es' ? bareEntries(themes, answers) : [];
  const dailies = bare.length > 0 ? bare : answers;
  return { ...language, answers, dailies, clues, wordsOf: byLength(answers, alphabet, guesses) };
}
