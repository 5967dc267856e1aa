import {
  dailyAnswer,
  fold,
  MAX_WORDLE_LENGTH,
  seededRng,
  SPANISH_ALPHABET,
  wordle,
  type Theme,
  type WordleGame,
  type WordleOptions,
  type WordleWords,
} from '@recreo/core';
import type { WordListWarning } from '@recreo/core/word-list';
import { fiveLetters } from '@recreo/words-es/five-letters';

/** A state carries its own rules and answer, so this game can read, draw and finish any other. */
const anyLetters = (): WordleGame => wordle({ words: { answers: ['a'], guesses: null } });

/** Answers, perhaps of several lengths, and the dictionary for each length. */
export class Vocabulary {
  private readonly judges = new Map<number, WordleGame>();

  private constructor(
    readonly answers: readonly string[],
    private readonly alphabet: string,
    readonly wordsOf: (length: number) => WordleWords,
  ) {}

  /** Checks the words at once, and that the host's own answer has their length. */
  static given(words: WordleWords, alphabet: string, answer: string | undefined): Vocabulary {
    const judge = wordle({ words, alphabet, answer });
    const vocabulary = new Vocabulary(words.answers, alphabet, () => words);
    vocabulary.judges.set(judge.start('').target.length, judge);
    return vocabulary;
  }

  /**
   * The built-in words, or a host's answers. Only five Spanish letters have a built-in dictionary,
   * so at other lengths any letters are a guess.
   */
  static of(own: readonly string[] | null, alphabet: string, hasDictionary: boolean): Vocabulary {
    const answers = own ?? fiveLetters.answers;
    return new Vocabulary(answers, alphabet, (length) => ({
      answers: answers.filter((word) => fold(word, alphabet).length === length),
      guesses:
        hasDictionary && length === 5 && alphabet === SPANISH_ALPHABET ? fiveLetters.guesses : null,
    }));
  }

  /** The game that knows the words of a length. Indexing them is slow, so it is made once. */
  judgeOf(length: number, answer?: string): WordleGame {
    const make = (): WordleGame => {
      const words = this.wordsOf(length);
      return words.guesses && (answer ?? words.answers[0])
        ? wordle({ words, alphabet: this.alphabet, answer })
        : anyLetters();
    };
    const judge = this.judges.get(length) ?? make();
    this.judges.set(length, judge);
    return judge;
  }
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
      letters.length <= MAX_WORDLE_LENGTH &&
      letters.split('').every((letter) => alphabet.includes(letter));
    if (!fits)
      warnings.push({
        code: 'unplayable',
        reason: 'not-one-word',
        values: { max: MAX_WORDLE_LENGTH },
        line: 0,
        entry,
        message: `Not one word of up to ${MAX_WORDLE_LENGTH} letters.`,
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
  const draw = (seed: string): number => Math.floor(seededRng(`${seed}/answer`)() * answers.length);
  return {
    ...anyLetters(),
    start(seed) {
      const word = answer ?? dailyAnswer(answers, day ?? draw(seed));
      const { length } = fold(word, rules.alphabet);
      // Only a keyboard with accents depends on the other answers.
      const words = {
        answers: rules.accents === 'strict' ? vocabulary.wordsOf(length).answers : [],
        guesses: null,
      };
      const state = wordle({ ...rules, words, answer: word }).start(seed);
      vocabulary.judgeOf(length, answer);
      return state;
    },
    step: (state, action, now) => vocabulary.judgeOf(state.target.length).step(state, action, now),
  };
}
