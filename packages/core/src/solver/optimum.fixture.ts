import * as fc from 'fast-check';
import { refereeAfter } from '../wordle/hard-mode.js';
import { markLetters } from '../wordle/marks.js';
import type { WordleMode, WordleRow } from '../wordle/types.js';

export interface SmallGame {
  readonly words: { readonly answers: string[]; readonly guesses: string[] };
  readonly alphabet: string;
  readonly mode: WordleMode;
  readonly attempts: number;
  readonly probes: 'answers' | 'dictionary';
}

/** What a lost game costs here, beside one for each guess. */
export const LOST = 1000;

/** Lists so short that every strategy can be tried. Few letters make traps common. */
export const smallGames: fc.Arbitrary<SmallGame> = fc
  .tuple(fc.constantFrom('abc', 'abcde', 'abcdefgh'), fc.integer({ min: 2, max: 4 }))
  .chain(([alphabet, length]) => {
    const unit = fc.constantFrom(...alphabet.split(''));
    const word = fc.string({ unit, minLength: length, maxLength: length });
    return fc.record({
      words: fc.record({
        answers: fc.uniqueArray(word, { minLength: 1, maxLength: 14, size: 'max' }),
        guesses: fc.uniqueArray(word, { maxLength: 6, size: 'max' }),
      }),
      alphabet: fc.constant(alphabet),
      probes: fc.constantFrom('answers' as const, 'dictionary' as const),
      mode: fc.constantFrom<WordleMode>('normal', 'hard', 'ultra'),
      attempts: fc.integer({ min: 1, max: 4 }),
    });
  });

/** The least that it costs to play every candidate, over every strategy that begins with `word`. */
export function costWith(
  game: SmallGame,
  rows: readonly WordleRow[],
  candidates: readonly string[],
  word: string,
): number {
  const groups = new Map<string, string[]>();
  for (const target of candidates.filter((other) => other !== word)) {
    const key = markLetters(word, target).join();
    groups.set(key, [...(groups.get(key) ?? []), target]);
  }
  const costs = [...groups.values()].map((group) =>
    optimum(game, [...rows, { word, marks: markLetters(word, group[0] ?? '') }], group),
  );
  return costs.reduce((sum, cost) => sum + cost, candidates.length);
}

export function legalGuesses({ words, mode }: SmallGame, rows: readonly WordleRow[]): string[] {
  const brokenRule = refereeAfter(rows, mode);
  return [...new Set([...words.answers, ...words.guesses])].filter(
    (word) => !brokenRule(word) && rows.every((row) => row.word !== word),
  );
}

/** Brute force, with no ranking, bound or cache. */
export function optimum(
  game: SmallGame,
  rows: readonly WordleRow[],
  candidates: readonly string[],
): number {
  if (rows.length === game.attempts) return candidates.length * LOST;
  if (candidates.length === 1) return 1;
  const isProbe = (word: string): boolean =>
    game.probes === 'dictionary' || game.words.answers.includes(word);
  return Math.min(
    ...legalGuesses(game, rows)
      .filter(isProbe)
      .map((word) => costWith(game, rows, candidates, word)),
  );
}
