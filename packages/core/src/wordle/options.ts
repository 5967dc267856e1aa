import { clueAtSchema, cluesSchema, type ClueAt, type Clues } from '../clues.js';
import { alphabetSchema, fold, isWrittenIn, SPANISH_ALPHABET } from '../letters.js';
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
import { keyboardFor } from './keyboard.js';
import { MAX_WORDLE_LENGTH } from './marks.js';
import type { WordleOptions, WordleRules } from './types.js';

export const MODES = ['normal', 'hard', 'ultra'] as const;
export const ACCENTS = ['ignore', 'strict'] as const;
export const MAX_ATTEMPTS = 100;
const MAX_WORDS = 1_000_000;

/** Checked options: the rules that go into the state, and the words that stay out of it. */
export interface WordleSetup {
  readonly rules: WordleRules;
  /** `rules.keyboard` with a key for every accent of a fixed answer too. */
  readonly fullKeyboard: string;
  /** The number of letters in each word. */
  readonly length: number;
  /** What a new game draws from. */
  readonly answers: readonly string[];
  /** Folded. `null` accepts any letters. */
  readonly dictionary: ReadonlySet<string> | null;
  readonly clues: Clues;
  readonly clueAt: ClueAt;
  readonly rng: Rng;
}

const optionsSchema = () =>
  strictObject({
    words: object({
      answers: list(text(), 0, MAX_WORDS),
      guesses: nullable(list(text(), 0, MAX_WORDS)),
      clues: cluesSchema(),
    }),
    clueAt: clueAtSchema(),
    answer: optional(text()),
    attempts: defaulted(whole(1, MAX_ATTEMPTS), 6),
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
  const ensure = ensuring('invalid-options', 'options');
  const first = words.answers[0] ?? answer;
  ensure(first !== undefined, 'words.answers', 'at least one word', words.answers);

  const { length } = fold(first ?? '', alphabet);
  const isGoodLength = length > 0 && length <= MAX_WORDLE_LENGTH;
  const playable = (word: string, field: string): string => {
    const folded = fold(word, alphabet);
    if (isGoodLength && folded.length === length && isWrittenIn(folded, alphabet)) return folded;
    const isOnlyLengthWrong = isGoodLength && isWrittenIn(folded, alphabet);
    const size = isOnlyLengthWrong ? length : `1 to ${MAX_WORDLE_LENGTH}`;
    throw mistake('invalid-options', `options.${field}`, `${size} letters of the alphabet`, word);
  };
  const foldAll = (name: 'answers' | 'guesses'): string[] =>
    (words[name] ?? []).map((word, index) => playable(word, `words.${name}.${index}`));

  const known = [...foldAll('answers'), ...foldAll('guesses')];
  if (answer !== undefined) known.push(playable(answer, 'answer'));

  return {
    rules: { ...rules, keyboard: keyboardFor(rules, words.answers, answer) },
    fullKeyboard: keyboardFor(rules, [...words.answers, answer ?? '']),
    length,
    answers: answer === undefined ? words.answers : [answer],
    dictionary: words.guesses && new Set(known),
    clues: words.clues,
    clueAt,
    rng,
  };
}
