import { clueAtSchema, cluesSchema, spelled, type ClueAt, type Clues } from '../clues.js';
import { alphabetSchema, SPANISH_ALPHABET } from '../letters.js';
import { ensuring } from '../field-error.js';
import { seededRng, type Rng } from '../rng.js';
import {
  callback,
  defaulted,
  boolean,
  list,
  MAX_DURATION_MS,
  nullable,
  object,
  oneOf,
  strictObject,
  string,
  integer,
  type Fields,
} from '../schema.js';
import type { Deck } from './draw.js';
import { hasLetter } from './slots.js';
import type { HangmanOptions, HangmanRules, HangmanState, Joker } from './types.js';

export const JOKERS: readonly Joker[] = ['extra-time', 'reveal', 'double-time'];
export const MAX_ATTEMPTS = 100;
const MAX_ROUNDS = 1000;
export const MAX_WORDS = 1_000_000;
const MAX_POINTS = 1_000_000;

/** Checked options: what goes into a new state, and the words that stay out of it. */
export interface HangmanSetup {
  readonly rules: HangmanRules;
  readonly jokers: HangmanState['jokers'];
  readonly themes: readonly Deck[];
  /** The clues for the closing list, which knows a word but not its theme. */
  readonly closingClues: Clues;
  readonly clueAt: ClueAt;
  readonly rng: Rng;
}

/** The rules that every state has. */
export function rulesFields(): Fields<Omit<HangmanRules, 'draw' | 'solve'>> {
  const points = (fallback: number) => defaulted(integer(-MAX_POINTS, MAX_POINTS), fallback);
  return {
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
    attempts: defaulted(integer(1, MAX_ATTEMPTS), 8),
    roundMs: defaulted(nullable(integer(1, MAX_DURATION_MS)), 60_000),
    rounds: defaulted(nullable(integer(1, MAX_ROUNDS)), null),
    continueOnLoss: defaulted(boolean(), false),
    points: defaulted(strictObject({ hit: points(10), miss: points(-5), second: points(1) }), {}),
    extraTimeMs: defaulted(integer(1, MAX_DURATION_MS), 30_000),
    doubleTimeWindowMs: defaulted(integer(1, MAX_DURATION_MS), 10_000),
  };
}

const optionsSchema = () =>
  strictObject({
    themes: list(
      object({
        id: string(),
        name: string(),
        words: list(string(), 1, MAX_WORDS),
        clues: cluesSchema(),
      }),
      1,
      MAX_WORDS,
    ),
    ...rulesFields(),
    clueAt: clueAtSchema(),
    draw: defaulted(oneOf(['by-theme', 'every-word']), 'by-theme'),
    solve: defaulted(boolean(), false),
    jokers: defaulted(list(oneOf(JOKERS), 0, JOKERS.length), JOKERS),
    rng: defaulted(callback<Rng>(), seededRng),
  });

function closingClues(themes: readonly Deck[]): Clues {
  const byWord = new Map<string, Set<string>>();
  for (const { words, clues } of themes) {
    for (const word of words) {
      const clue = clues.get(word);
      if (clue !== undefined) byWord.set(word, (byWord.get(word) ?? new Set<string>()).add(clue));
    }
  }
  return new Map([...byWord].map(([word, clues]) => [word, [...clues].join(' / ')]));
}

export function hangmanSetup(options: HangmanOptions): HangmanSetup {
  const { themes, jokers, clueAt, draw, solve, rng, ...rules } = optionsSchema()(
    options,
    'invalid-options',
    'options',
  );
  const ensure = ensuring('invalid-options', 'options.themes');
  const ids = new Set<string>();

  const cleanThemes = themes.map(({ id, name, words, clues }, place) => {
    ensure(!ids.has(id), `${place}.id`, 'an id of its own', id);
    ids.add(id);
    const cleanWords = words.map((word, index) => {
      const composed = spelled(word);
      ensure(
        hasLetter(composed, rules.alphabet),
        `${place}.words.${index}`,
        'a letter of the alphabet',
        word,
      );
      return composed;
    });
    return { id, name, words: new Set(cleanWords), clues };
  });

  const offered = JOKERS.filter(
    (joker) => jokers.includes(joker) && (joker === 'reveal' || rules.roundMs !== null),
  );
  return {
    // Defaults are left out, so that a run without these options keeps its digests.
    rules: {
      ...rules,
      continueOnLoss: options.continueOnLoss ?? draw === 'every-word',
      ...(draw === 'every-word' && { draw }),
      ...(solve && { solve }),
    },
    jokers: Object.fromEntries(offered.map((joker) => [joker, 'ready'])),
    themes: cleanThemes,
    closingClues: closingClues(cleanThemes),
    clueAt,
    rng,
  };
}
