import type { PlayedWord } from '../outcomes.js';

/** An exercise that has ended, or a retry of its missed words. */
export interface ExerciseResult {
  /** The words that were played. */
  readonly words: readonly PlayedWord[];
  /** How many words it had, counting those that were never reached. */
  readonly total: number;
  /** In a retry, the mark of the exercise itself. */
  readonly realMark: number | null;
}

/**
 * Out of 10, to one decimal. Rounding never gives a 10 to someone who missed a word.
 *
 * @example
 * ```ts
 * import { markOf } from '@recreo/core/local';
 *
 * markOf([{ word: 'sol', clue: null, won: true }], 4); // 2.5
 * ```
 */
export function markOf(words: readonly PlayedWord[], total: number): number {
  const won = words.filter((word) => word.won).length;
  return won === total ? 10 : Math.min(9.9, Math.round((100 * won) / total) / 10);
}

/**
 * Each word that was missed, once.
 *
 * @example
 * ```ts
 * import { missedWords } from '@recreo/core/local';
 *
 * missedWords([{ word: 'sol', clue: null, won: false }]); // ['sol']
 * ```
 */
export const missedWords = (words: readonly PlayedWord[]): string[] => [
  ...new Set(words.flatMap(({ word, won }) => (won || word === null ? [] : [word]))),
];
