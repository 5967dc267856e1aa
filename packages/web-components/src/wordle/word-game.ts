import {
  dailyAnswer,
  fold,
  seededRng,
  SPANISH_ALPHABET,
  wordle,
  type Theme,
  type WordleGame,
  type WordleOptions,
  type WordleState,
  type WordleWords,
} from '@recreo/core';
import type { WordListWarning } from '@recreo/core/word-list';
import { fiveLetters } from '@recreo/words-es/five-letters';

/** Answers, perhaps of several lengths, and the dictionary for each length. */
export interface Vocabulary {
  readonly answers: readonly string[];
  wordsOf(length: number): WordleWords;
}

const MAX_LENGTH = 30;

export const givenVocabulary = (words: WordleWords): Vocabulary => ({
  answers: words.answers,
  wordsOf: () => words,
});

/**
 * The built-in words, or a host's answers. Only five Spanish letters have a built-in dictionary,
 * so at other lengths any letters are a guess.
 */
export function vocabularyOf(
  answers: readonly string[] | null,
  alphabet: string,
  hasDictionary: boolean,
): Vocabulary {
  const all = answers ?? fiveLetters.answers;
  return {
    answers: all,
    wordsOf: (length) => ({
      answers: all.filter((word) => fold(word, alphabet).length === length),
      guesses:
        hasDictionary && length === 5 && alphabet === SPANISH_ALPHABET ? fiveLetters.guesses : null,
    }),
  };
}

/** The entries of a host's list that fit on a row of tiles, and a warning for each of the rest. */
export function answersIn(
  themes: readonly Theme[],
  alphabet: string,
): [answers: string[], warnings: WordListWarning[]] {
  const answers = new Set<string>();
  const warnings: WordListWarning[] = [];
  for (const entry of themes.flatMap(({ words }) => words)) {
    const letters = fold(entry, alphabet);
    const fits =
      letters.length <= MAX_LENGTH &&
      letters.split('').every((letter) => alphabet.includes(letter));
    if (!fits)
      warnings.push({
        code: 'unplayable',
        line: 0,
        entry,
        message: 'Not one word of up to 30 letters.',
      });
    else answers.add(entry);
  }
  return [[...answers], warnings];
}

type Rules = Omit<WordleOptions, 'words' | 'answer'>;

/**
 * A Wordle on the given answer, the day's, or one that its seed draws. A saved game may have
 * another length than today's, so each move goes to the dictionary of its own game's length.
 */
export function wordGame(
  vocabulary: Vocabulary,
  rules: Rules,
  answer: string | undefined,
  day: number | null,
): WordleGame {
  const { answers } = vocabulary;
  // A state carries its own rules, so this one can read, draw and finish any game.
  const anyLetters = wordle({ words: { answers: ['a'], guesses: null } });
  const games = new Map<number, WordleGame>();

  const lengthOf = (word: string): number => fold(word, rules.alphabet).length;
  function gameOn(word: string): WordleGame {
    const game = wordle({ ...rules, words: vocabulary.wordsOf(lengthOf(word)), answer: word });
    games.set(lengthOf(word), game);
    return game;
  }
  function gameFor({ answer: word }: WordleState): WordleGame {
    const known = games.get(lengthOf(word));
    if (known) return known;
    const sample = answer ?? answers.find((other) => lengthOf(other) === lengthOf(word));
    return sample === undefined ? anyLetters : gameOn(sample);
  }
  const draw = (seed: string): number => Math.floor(seededRng(`${seed}/answer`)() * answers.length);

  return {
    ...anyLetters,
    start: (seed) => gameOn(answer ?? dailyAnswer(answers, day ?? draw(seed))).start(seed),
    step: (state, action, now) => gameFor(state).step(state, action, now),
  };
}
