/**
 * A game as a screen needs it: typing, the cursor, pending moves and sentences, with no DOM. Each
 * controller is a store for React's `useSyncExternalStore` and for Svelte.
 *
 * @module @recreo/core/controllers
 */
export type { Announcer, Controller, ControllerOptions, Snapshot } from './controller.js';
export {
  describeSlots,
  hangmanController,
  type HangmanController,
  type HangmanControllerOptions,
  type HangmanSnapshot,
} from './hangman.js';
export { letterOf } from './keys.js';
export {
  memoryController,
  type MemoryCell,
  type MemoryController,
  type MemorySnapshot,
} from './memory.js';
export {
  hangmanControllerMessages,
  memoryControllerMessages,
  wordleControllerMessages,
  type HangmanControllerKey,
  type MemoryControllerKey,
  type WordleControllerKey,
} from './messages.js';
export { trackMoves, type TrackedGame } from './moves.js';
export {
  describeRow,
  wordleController,
  type WordleController,
  type WordleSnapshot,
  type WordleTile,
} from './wordle.js';
