/**
 * The rules of the games as pure values, and sessions that run them on a clock.
 *
 * @module @recreo/core
 */
export { manualClock, type Clock, type ManualClock } from './clock.js';
export { MAX_CLUE_LENGTH, type ClueAt } from './clues.js';
export { digest } from './digest.js';
export { RecreoError, type PuzzleRefusalCode, type RecreoErrorCode } from './error.js';
export type { Game, GaveUp, GiveUp, Limits, Rejected, Result, Skip, Step, Tick } from './game.js';
export { CATALAN_ALPHABET, ENGLISH_ALPHABET, fold, SPANISH_ALPHABET } from './letters.js';
export type { PlayedWord } from './outcomes.js';
export { seededRng, type Rng } from './rng.js';
export { MAX_DURATION_MS } from './schema.js';
export { randomSeed, systemClock } from './system.js';

export type { Listener, Playable } from './session/playable.js';
export { replay, type Recording, type ReplayOptions } from './session/recording.js';
export type { History, Move, Save } from './session/save.js';
export {
  createSession,
  type Session,
  type SessionEvent,
  type SessionOptions,
  type SessionStep,
} from './session/session.js';

export { hangman } from './hangman/hangman.js';
export {
  addTopScore,
  emptyTopTen,
  parseTopTen,
  topTenPlace,
  type TopScore,
  type TopTen,
} from './hangman/top-ten.js';
export type * from './hangman/types.js';

export { dailyAnswer, dayDate, dayNumber, nextDayAt, type DayOptions } from './puzzles/days.js';
export { MAX_WORDLE_LENGTH, scoreGuess } from './wordle/marks.js';
export type { ShareOptions } from './share.js';
export { shareText } from './wordle/share.js';
export {
  mergeStatistics,
  noStatistics,
  parseStatistics,
  recordGame,
  summarize,
  type Statistics,
  type StatisticsSummary,
  type WordleRecord,
} from './puzzles/statistics.js';
export {
  exportStatistics,
  importStatistics,
  type StatisticsCodeOptions,
} from './puzzles/statistics-code.js';
export type * from './wordle/types.js';
export { wordle } from './wordle/wordle.js';

export { memoryLevels } from './memory/levels.js';
export { memory } from './memory/memory.js';
export { memoryMatchLimits } from './memory/options.js';
export type * from './memory/types.js';

export { series } from './series/series.js';
export type * from './series/types.js';

export { match } from './match/match.js';
export { localSeat, type Seat } from './session/seat.js';
export type * from './match/types.js';
