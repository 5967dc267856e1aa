/**
 * The clients of a game and of a daily puzzle that a server holds.
 *
 * @module @recreo/core/remote
 */
export { connectPuzzles, type ConnectOptions } from '../puzzles/connect.js';
export { boardOf, type BoardEvent } from './board-of.js';
export { createRemote } from './remote.js';
export { RetryingRequest } from '../puzzles/retrying-request.js';
export type {
  Remote,
  RemoteEvent,
  RemoteOptions,
  RemoteStatus,
  Transport,
  Update,
} from './types.js';
