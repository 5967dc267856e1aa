// A finished game is a record of `Statistics`, whose `tries` is its bar in the chart, from 1.
import { digest } from '../digest.js';
import type { Result } from '../game.js';
import type { AnyPuzzle } from '../puzzles/define.js';
import {
  NO_BAR,
  summarize,
  type Statistics,
  type StatisticsSummary,
  type WordleRecord,
} from '../puzzles/statistics.js';

export interface Grading extends Pick<AnyPuzzle, 'grade' | 'firstGrade'> {
  readonly triesOfLoss?: ((view: unknown) => number) | undefined;
}

export function recordOf(
  puzzle: Grading,
  day: number | null,
  { seed, view, result }: { seed: string; view: unknown; result: Result },
): WordleRecord {
  const grade = puzzle.grade(view, result);
  const ungraded = result.won ? NO_BAR : (puzzle.triesOfLoss?.(view) ?? 0);
  return {
    puzzle: day ?? digest(seed).slice(0, 10),
    won: result.won,
    tries: grade === null ? ungraded : grade - (puzzle.firstGrade ?? 0) + 1,
  };
}

export function summaryOf(
  { triesOfLoss }: Grading,
  statistics: Statistics,
  kind: 'daily' | 'free',
  today: number | null,
): StatisticsSummary {
  const records = statistics.records
    .filter(({ won, tries }) => tries > 0 && tries < NO_BAR && (won || !triesOfLoss))
    .map((record) => ({ ...record, won: true }));
  const { tries } = summarize({ format: 1, records }, kind, today);
  return { ...summarize(statistics, kind, today), tries };
}
