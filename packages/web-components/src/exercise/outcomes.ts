import type { PlayedWord } from '@recreo/core';
import type { WordOutcome } from '../element/events.js';

/** An exercise that has ended, or a retry of its missed words. */
export interface ExerciseResult {
  readonly words: readonly WordOutcome[];
  /** How many words it had, counting those that were never reached. */
  readonly total: number;
  /** In a retry, the mark of the exercise itself. */
  readonly realMark: number | null;
}

export const exerciseResult = (
  history: readonly PlayedWord[],
  total: number,
  realMark: number | null,
): ExerciseResult => ({ words: history, total, realMark });

export const countWon = (words: readonly WordOutcome[]): number =>
  words.filter(({ won }) => won).length;

/** Out of 10, to one decimal. Rounding never gives a 10 to someone who missed a word. */
export function markOf(words: readonly WordOutcome[], total: number): number {
  const won = countWon(words);
  return won === total ? 10 : Math.min(9.9, Math.round((100 * won) / total) / 10);
}

/** Each word that was missed, once. */
export const missedWords = (words: readonly WordOutcome[]): string[] => [
  ...new Set(words.flatMap(({ word, won }) => (won || word === null ? [] : [word]))),
];
