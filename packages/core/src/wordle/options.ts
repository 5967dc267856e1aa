import { clueAtSchema, cluesSchema, type ClueAt, type Clues } from '../clues.js';
import { alphabetSchema, fold, SPANISH_ALPHABET } from '../letters.js';
import { ensuring } from '../field-error.js';
import { seededRng, type Rng } from '../rng.js';
import {
  callback,
  defaulted,
  nullable,
  object,
  oneOf,
  optional,
  strictObject,
  string,
  integer,
} from '../schema.js';
import { checkedList, playable, type Dictionary } from './dictionary.js';
import { keyboardFor } from './keyboard.js';
import type { WordleOptions, WordleRules } from './types.js';

export const MODES = ['normal', 'hard', 'ultra'] as const;
export const ACCENTS = ['ignore', 'strict'] as const;
export const MAX_ATTEMPTS = 100;

/** Checked options: the rules that go into the state, and the words that stay out of it. */
export interface WordleSetup {
  readonly rules: WordleRules;
  /** `rules.keyboard` with a key for every accent of a fixed answer too. */
  readonly fullKeyboard: string;
  /** The number of letters in each word. */
  readonly length: number;
  /** What a new game draws from. */
  readonly answers: readonly string[];
  /** The answers and the other guesses, folded. `null` accepts any letters. */
  readonly dictionary: readonly Dictionary[] | null;
  readonly clues: Clues;
  readonly clueAt: ClueAt;
  readonly rng: Rng;
}

const optionsSchema = () =>
  strictObject({
    words: object({
      answers: (given) => checkedList(given, 'answers'),
      guesses: nullable((given) => checkedList(given, 'guesses')),
      clues: cluesSchema(),
    }),
    clueAt: clueAtSchema(),
    answer: optional(string()),
    attempts: defaulted(integer(1, MAX_ATTEMPTS), 6),
    mode: defaulted(oneOf(MODES), 'normal'),
    accents: defaulted(oneOf(ACCENTS), 'ignore'),
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
    rng: defaulted(callback<Rng>(), seededRng),
  });

export function wordleSetup(options: WordleOptions): WordleSetup {
  const { words, answer, clueAt, rng, ...rules } = optionsSchema()(
    options,
    'invalid-options',
    'options',
  );
  const { alphabet } = rules;
  const answers = words.answers.words;
  const first = answers[0] ?? answer;
  ensuring('invalid-options', 'options')(
    first !== undefined,
    'words.answers',
    'at least one word',
    answers,
  );

  const { length } = fold(first ?? '', alphabet);
  const listed = words.answers.folded(length, alphabet);
  const dictionary = words.guesses && [listed, words.guesses.folded(length, alphabet)];
  if (answer !== undefined) playable(answer, length, alphabet, 'answer');

  return {
    rules: { ...rules, keyboard: keyboardFor(rules, answers, answer) },
    fullKeyboard:
      rules.accents === 'ignore' ? alphabet : keyboardFor(rules, [...answers, answer ?? '']),
    length,
    answers: answer === undefined ? answers : [answer],
    dictionary,
    clues: words.clues,
    clueAt,
    rng,
  };
}
