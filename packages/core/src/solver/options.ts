import { fieldError } from '../field-error.js';
import { list, object, oneOf, optional, string, type Schema } from '../schema.js';
import { isWord, lettersOf } from '../wordle/letters.js';
import { MARKS } from '../wordle/marks.js';
import { MAX_ATTEMPTS, wordleSetup } from '../wordle/options.js';
import type { WordleRow, WordleRules } from '../wordle/types.js';
import type { SolverOptions } from './types.js';

/** Checked options, with the words as the letters that the rules compare. */
export interface SolverSetup {
  readonly rules: WordleRules;
  readonly length: number;
  readonly answers: readonly string[];
  /** The answers, then the dictionary, which may repeat them. */
  readonly dictionary: readonly string[];
  /** What may be suggested: one of those two. */
  readonly guesses: readonly string[];
  /** The proper spelling of each answer. */
  readonly spellings: ReadonlyMap<string, string>;
}

export function solverSetup(options: SolverOptions): SolverSetup {
  // A caller may pass the game's own options, and a coach must not see the answer.
  const { book, probes, ...rest } = { ...options };
  const open = { ...rest, answer: undefined };
  optional(oneOf(['answers', 'dictionary']))(probes, 'invalid-options', 'options.probes');
  const listed = (open as Partial<SolverOptions>).words?.guesses;
  // The game's check of a dictionary takes several frames, so one that is already folded skips it.
  const isList = Array.isArray(listed);
  const { rules, answers } = wordleSetup(
    isList ? { ...open, words: { ...open.words, guesses: null } } : open,
  );
  const spellings = new Map(answers.map((word) => [lettersOf(word, rules), word.normalize()]));
  const targets = [...spellings.keys()];
  const { length } = targets[0] ?? '';
  const folded = new RegExp(`^[${rules.alphabet}]{${length}}$`);
  const isFolded = (word: unknown): word is string => typeof word === 'string' && folded.test(word);
  const others =
    isList && listed.every(isFolded)
      ? listed
      : (wordleSetup(open).dictionary ?? []).flatMap(({ words }) => words);
  const dictionary = [...targets, ...others];
  const guesses = probes === 'dictionary' ? dictionary : targets;
  return { rules, length, answers: targets, dictionary, guesses, spellings };
}

export function checkRows({ rules, length }: SolverSetup, rows: unknown): WordleRow[] {
  const word: Schema<string> = (value, code, field) => {
    const letters = lettersOf(string()(value, code, field), rules);
    if (isWord(letters, length, rules.alphabet)) return letters;
    throw fieldError(code, field, `${length} letters of the alphabet`, value);
  };
  const row = object({ word, marks: list(oneOf(MARKS), length, length) });
  return list(row, 0, MAX_ATTEMPTS)(rows, 'invalid-argument', 'rows');
}
