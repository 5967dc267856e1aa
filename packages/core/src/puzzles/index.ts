/**
 * Any game as a daily puzzle: days, free play, the archive, statistics, sharing and totals.
 *
 * @module @recreo/core/puzzles
 */
export { hangmanPuzzle, type HangmanPuzzleOptions } from '../hangman/puzzle.js';
export { memoryPuzzle } from '../memory/puzzle.js';
export { wordleGrading, wordlePuzzle, type WordlePuzzleOptions } from '../wordle/puzzle.js';
export { createPuzzles, type Puzzles } from './create.js';
export { definePuzzle, type AnyPuzzle, type Deal, type Puzzle } from './define.js';
export type { FinishedGame, PuzzlesOptions } from './options.js';
export type {
  DayState,
  PlayerSummary,
  PuzzleArchive,
  PuzzleAsked,
  PuzzleDays,
  PuzzleExport,
  PuzzleGame,
  PuzzleMove,
  PuzzleName,
  PuzzlePost,
  PuzzleRefusal,
  PuzzleReview,
  PuzzleStatistics,
  PuzzleTotals,
  PuzzleUpdate,
} from './protocol.js';
export type { OpenOptions, OpenPuzzle } from './open-puzzle.js';
export type { PuzzlePlayer } from './puzzle-player.js';
export { sharedText, type Shared } from '../share.js';
