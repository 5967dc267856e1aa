import * as v from 'valibot';
import { check, list, text } from '../check.js';
import { fold, isWrittenIn } from '../letters.js';
import { lettersOf, MAX_ATTEMPTS, wordleSetup } from '../wordle/options.js';
import type { WordleRow, WordleRules } from '../wordle/types.js';
import type { SolverOptions } from './types.js';

/** Checked options, with the words as the letters that the rules compare. */
export interface SolverSetup {
  readonly rules: WordleRules;
  readonly length: number;
  readonly answers: readonly string[];
  /** The answers, then the dictionary, which may repeat them. */
  readonly guesses: readonly string[];
  /** The proper spelling of each answer. */
  readonly spellings: ReadonlyMap<string, string>;
}

export function solverSetup(options: SolverOptions): SolverSetup {
  // A host may pass the game's own options, and a coach must not see the answer.
  const open = { ...options, answer: undefined };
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
  const dictionary =
    isList && listed.every(isFolded) ? listed : (wordleSetup(open).dictionary ?? []);
  return { rules, length, answers: targets, guesses: [...targets, ...dictionary], spellings };
}

export function checkRows({ rules, length }: SolverSetup, rows: unknown): WordleRow[] {
  const isWord = (word: unknown): boolean =>
    (word as string).length === length &&
    isWrittenIn(fold(word as string, rules.alphabet), rules.alphabet);
  const row = v.object({
    word: v.pipe(
      text(),
      v.transform((word) => lettersOf(word, rules)),
      v.custom<string>(isWord, `${length} letters of the alphabet`),
    ),
    marks: list(v.picklist(['correct', 'present', 'absent']), length, length),
  });
  return check(list(row, 0, MAX_ATTEMPTS), rows, 'invalid-argument', 'rows');
}
