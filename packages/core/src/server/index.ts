/**
 * Games that a server holds: a host for any game, and any daily puzzle as one Fetch handler.
 *
 * @module @recreo/core/server
 */
export {
  createHost,
  type Host,
  type HostedSeat,
  type HostOptions,
  type HostUpdate,
  type MatchHost,
  type MoveOptions,
} from './host.js';
export { secureRng } from '../secure-rng.js';
export { memoryStore, type Store } from '../stores/store.js';
export { puzzleHandler, type PuzzleHandler } from './handler.js';
export type { MayOpenContext, PuzzleHandlerOptions } from './options.js';
export {
  wordleHandler,
  type WordleArchive,
  type WordleHandlerOptions,
  type WordleReview,
  type WordleUpdate,
} from './wordle-handler.js';
