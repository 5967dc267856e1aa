import type { HangmanView, MemoryView, PlayedWord, Result, WordleView } from '@recreo/core';
import type { Design } from '../design.js';
import { levelsOf } from './element.js';

/** What became of a word. In the memory grid, `word` is a level's number. */
export interface Outcome {
  readonly word: string;
  readonly won: boolean;
}

/** How a pupil has done, in any of the three games. */
export interface PupilResult {
  readonly right: number;
  /** What the mark is out of. A run without an end, or under other rules than the teacher's, has none. */
  readonly total: number | null;
  readonly points: number;
  readonly timeMs: number;
  /** The time of the last move. */
  readonly at: number;
  readonly outcomes: readonly Outcome[];
}

type Part = Pick<PupilResult, 'total' | 'outcomes'>;

const outcomesOf = (history: readonly Pick<PlayedWord, 'word' | 'won'>[]): Outcome[] =>
  history.map(({ word, won }) => ({ word: word ?? '', won }));

function wordlePart(view: WordleView & Partial<Pick<HangmanView, 'history' | 'rounds'>>): Part {
  const alone = view.phase === 'playing' ? [] : [{ word: view.answer, won: view.phase === 'won' }];
  return { total: view.rounds ?? 1, outcomes: outcomesOf(view.history ?? alone) };
}

/** A pupil may slow the grid down or change its look, but not skip levels, errors or decoys. */
function hasTeachersRules({ options }: Design, view: MemoryView): boolean {
  const { look, mode = 'pattern', 'max-errors': maxErrors = '5' } = options;
  return (
    view.startLevel === 1 &&
    view.mode === mode &&
    String(view.maxErrors ?? 'none') === maxErrors &&
    (view.look !== 'plain' || look === 'plain')
  );
}

function memoryPart(design: Design, view: MemoryView, { over, cleared }: Result): Part {
  const played = over ? view.level - view.startLevel + 1 : cleared;
  return {
    total: hasTeachersRules(design, view) ? levelsOf(design).length : null,
    outcomes: Array.from({ length: played }, (_, index) => ({
      word: String(view.startLevel + index),
      won: index < cleared,
    })),
  };
}

function partOf(design: Design, view: unknown, result: Result): Part {
  if (design.game === 'memory') return memoryPart(design, view as MemoryView, result);
  if (design.game === 'wordle') return wordlePart(view as WordleView);
  const { rounds, history } = view as HangmanView;
  return { total: rounds, outcomes: outcomesOf(history) };
}

export function resultOf(
  design: Design,
  { view, result }: { readonly view: unknown; readonly result: Result },
): PupilResult {
  const { cleared: right, score: points, timeMs } = result;
  return { right, points, timeMs, at: Date.now(), ...partOf(design, view, result) };
}

/** From 0 to 100: ten times the mark that an exercise shows, so 100 only with nothing missed. */
export function scoreOf({ right, total }: PupilResult): number | null {
  if (total === null) return null;
  return right === total ? 100 : Math.min(99, Math.round((100 * right) / total));
}

export function passOrFail(score: number, passMark: number | null): 'passed' | 'failed' | null {
  if (passMark === null) return null;
  return score >= passMark ? 'passed' : 'failed';
}
