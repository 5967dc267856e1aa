import type { MemoryView, Result, SeriesProgress } from '@recreo/core';
import { takesWords, type Design } from '../design.js';
import { isExercise, levelsOf, type Game } from './element.js';

/** What became of a word. In the memory grid, `word` is a level's number. */
export interface Outcome {
  readonly word: string;
  readonly won: boolean;
}

/** How a pupil has done, in any of the three games. */
export interface PupilResult {
  readonly right: number;
  /** What the mark is out of. Free play, and a run under other rules than the teacher's, have none. */
  readonly total: number | null;
  readonly points: number;
  readonly timeMs: number;
  /** The time of the last move. */
  readonly at: number;
  readonly outcomes: readonly Outcome[];
  /** The words that were given up before they came. */
  readonly unplayed?: readonly string[];
}

type Part = Pick<PupilResult, 'total' | 'outcomes' | 'unplayed'>;

function wordsPart(design: Design, { outcomes }: Game, view: Partial<SeriesProgress>): Part {
  const named = outcomes.flatMap(({ word, won }) => (word === null ? [] : { word, won }));
  const played = view.history?.length ?? named.length;
  return {
    total: isExercise(design) ? (view.rounds ?? 1) : null,
    outcomes: named.slice(0, played),
    unplayed: named.slice(played).map(({ word }) => word),
  };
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

/** How the game on the screen stands, if there is one. */
export function resultOf(design: Design, game: Game): PupilResult | null {
  if (!game.session) return null;
  const { view, result } = game.session;
  const part = takesWords(design.game)
    ? wordsPart(design, game, view as object)
    : memoryPart(design, view as MemoryView, result);
  const { cleared: right, score: points, timeMs } = result;
  return { right, points, timeMs, at: Date.now(), ...part };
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
