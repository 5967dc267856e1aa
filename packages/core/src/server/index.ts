/**
 * Games that a server holds: a host for any game, and a daily Wordle as one Fetch handler.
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
export { memoryStore, type Store } from './store.js';
export { wordleHandler } from './wordle/handler.js';
export type { MayOpenContext, WordleHandlerOptions } from './wordle/options.js';
export type * from './wordle/protocol.js';
