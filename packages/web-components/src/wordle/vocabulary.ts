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
import { wordsLanguage, type OwnWords, type WordsLang } from '../authoring/index.js';
import { fiveLetters } from '@recreo/words-es/five-letters';

/** Answers, perhaps of several lengths, with their clues and the dictionary for each length. */
export interface Vocabulary extends Pick<WordleWords, 'answers' | 'clues'> {
  /** The answers that the days go through, if not all. */
  readonly dailies?: readonly string[];
  wordsOf(length: number): WordleWords;
}

export const isWordleWords = (words: unknown): words is WordleWords =>
  typeof words === 'object' && words !== null && !Array.isArray(words);

/** Only five Spanish letters have a built-in dictionary. Any other letters are a guess. */
function vocabularyOf(
  list: Omit<Vocabulary, 'wordsOf'>,
  alphabet: string,
  hasDictionary: boolean,
): Vocabulary {
  // Core indexes each list once, so each length must give the same one every time.
  const byLength = new Map<number, WordleWords>();
  function wordsOf(length: number): WordleWords {
    const isSpanish = hasDictionary && length === 5 && alphabet === SPANISH_ALPHABET;
    const words = byLength.get(length) ?? {
      answers: list.answers.filter((word) => fold(word, alphabet).length === length),
      guesses: isSpanish ? fiveLetters.guesses : null,
    };
    byLength.set(length, words);
    return words;
  }
  return { ...list, wordsOf };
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

/** `words-lang` is about a host's own words. The built-in ones are Spanish whatever it says. */
function languageOf({ words, src, answer, wordsLang }: Settings): ReturnType<typeof wordsLanguage> {
  const language = wordsLanguage(wordsLang);
  return (words ?? src ?? answer) === undefined ? wordsLanguage('es') : language;
}

/** The letters that the host has chosen, by name or by language. `undefined` is the Spanish ones. */
export function chosenAlphabet(settings: Settings): string | undefined {
  const { alphabet } = languageOf(settings);
  return settings.alphabet ?? (alphabet === SPANISH_ALPHABET ? undefined : alphabet);
}

/** Whether the host gives a list. `{ answers, guesses }` is also how built-in `sixLetters` comes. */
export const hasOwnList = ({ words, src }: Settings): boolean =>
  !isWordleWords(words) && (words ?? src) !== undefined;

/**
 * The entries that are nothing but a row of letters, in their order. A day's word is found by its
 * place among them, so counting `el perro` or `col·legi` would move the days that a host has published.
 */
function bareEntries(themes: readonly Theme[], answers: readonly string[]): string[] {
  const playable = new Set(answers);
  const entries = new Set(themes.flatMap(({ words }) => words));
  return [...entries].filter((entry) => playable.has(entry) && !/[^\p{L}\p{M}]|ŀ/iu.test(entry));
}

/** @returns `null` while the words are loading. */
export function readVocabulary(settings: Settings, ownWords: OwnWords): Vocabulary | null {
  const { words, src, dictionary, answer, wordsLang, columns, separator } = settings;
  const { usesSpanishDictionary: isSpanish } = languageOf(settings);
  const chosen = chosenAlphabet(settings);
  const alphabet = chosen?.toLowerCase().normalize('NFC') ?? SPANISH_ALPHABET;
  if (isWordleWords(words)) {
    // This checks the words at once, and that the host's own answer has their length.
    const { length } = wordle({ words, alphabet, answer }).start('').target;
    return {
      ...words,
      wordsOf: (wanted) => (wanted === length ? words : { answers: [], guesses: null }),
    };
  }

  const hasDictionary = isSpanish && dictionary !== 'none';
  const themes = ownWords.read({ words, src, alphabet: chosen, wordsLang, columns, separator });
  if (themes === 'loading') return null;
  // A lone `answer` in another language has nothing to do with the built-in words.
  if (!themes)
    return vocabularyOf(isSpanish ? fiveLetters : { answers: [] }, alphabet, hasDictionary);

  const { answers, clues } = ownWords.singleWords(themes, alphabet);
  if (answers.length === 0)
    throw new RecreoError(
      'word-list-empty',
      'The list has no single words. Wordle cannot use phrases.',
    );
  const bare = isSpanish ? bareEntries(themes, answers) : [];
  const dailies = bare.length > 0 ? bare : answers;
  return vocabularyOf({ answers, dailies, clues }, alphabet, hasDictionary);
}
