import { alphabetSchema, fold, isWrittenIn, lowerCase, SPANISH_ALPHABET } from '../letters.js';
import { ensuring, mistake } from '../mistake.js';
import { seededRng, type Rng } from '../rng.js';
import {
  callback,
  defaulted,
  list,
  nullable,
  object,
  oneOf,
  optional,
  strictObject,
  text,
  whole,
} from '../schema.js';
import { MAX_WORDLE_LENGTH } from './marks.js';
import type { WordleOptions, WordleRules } from './types.js';

export const MODES = ['normal', 'hard', 'ultra'] as const;
export const ACCENTS = ['ignore', 'strict'] as const;
export const MAX_ATTEMPTS = 100;
const MAX_WORDS = 1_000_000;
const ACCENTED_VOWELS = 'áéíóúü';

/** Checked options: the rules that go into the state, and the words that stay out of it. */
export interface WordleSetup {
  readonly rules: WordleRules;
  /** What a new game draws from. */
  readonly answers: readonly string[];
  /** Folded. `null` accepts any letters. */
  readonly dictionary: ReadonlySet<string> | null;
  readonly rng: Rng;
}

/** A typed word as the letters that the rules compare. */
export function lettersOf(word: string, rules: Pick<WordleRules, 'accents' | 'alphabet'>): string {
  if (rules.accents === 'ignore') return fold(word, rules.alphabet);
  // An accent that has no precomposed letter would take a tile of its own.
  return lowerCase(word).replace(/\p{M}/gu, '');
}

/** Whether these are that many letters of the alphabet, with or without accents. */
export const isWord = (letters: string, length: number, alphabet: string): boolean =>
  letters.length === length && isWrittenIn(fold(letters, alphabet), alphabet);

const optionsSchema = () =>
  strictObject({
    words: object({
      answers: list(text(), 0, MAX_WORDS),
      guesses: nullable(list(text(), 0, MAX_WORDS)),
    }),
    answer: optional(text()),
    attempts: defaulted(whole(1, MAX_ATTEMPTS), 6),
    mode: defaulted(oneOf(MODES), 'normal'),
    accents: defaulted(oneOf(ACCENTS), 'ignore'),
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
    rng: defaulted(callback<Rng>(), seededRng),
  });

export function wordleSetup(options: WordleOptions): WordleSetup {
  const { words, answer, rng, ...rules } = optionsSchema()(options, 'invalid-options', 'options');
  const { alphabet } = rules;
  const ensure = ensuring('invalid-options', 'options');
  const first = words.answers[0] ?? answer;
  ensure(first !== undefined, 'words.answers', 'at least one word', words.answers);

  const { length } = fold(first ?? '', alphabet);
  const playable = (word: string, field: string, index = ''): string => {
    const folded = fold(word, alphabet);
    const fits = length > 0 && length <= MAX_WORDLE_LENGTH;
    if (fits && folded.length === length && isWrittenIn(folded, alphabet)) return folded;
    const size = fits && isWrittenIn(folded, alphabet) ? length : `1 to ${MAX_WORDLE_LENGTH}`;
    throw mistake(
      'invalid-options',
      `options.${field}${index}`,
      `${size} letters of the alphabet`,
      word,
    );
  };
  const foldAll = (name: 'answers' | 'guesses'): string[] =>
    (words[name] ?? []).map((word, index) => playable(word, `words.${name}`, `.${index}`));

  const known = [...foldAll('answers'), ...foldAll('guesses')];
  if (answer !== undefined) known.push(playable(answer, 'answer'));

  // Taken from all the answers, so that the keyboard does not hint at this game's.
  const accented = () =>
    ACCENTED_VOWELS + lettersOf(words.answers.join('') + (answer ?? ''), rules);
  const letters = rules.accents === 'strict' ? alphabet + accented() : alphabet;
  const keyboard = [...new Set(letters)].filter((key) => isWord(key, 1, alphabet));

  return {
    rules: { ...rules, keyboard: keyboard.join('') },
    answers: answer === undefined ? words.answers : [answer],
    dictionary: words.guesses && new Set(known),
    rng,
  };
}
