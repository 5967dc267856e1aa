// What every entry point exports besides its own element.
export type {
  GameDetail,
  RecreoEventDetails,
  RecreoEventMap,
  WordOutcome,
} from '../element/events.js';
// A value too: bundled declarations cannot export a class as a type alone.
export { GameElement } from '../element/game-element.js';
export type { Messages } from '../language/language.js';
export type { CommonKey } from '../language/messages.js';
export type { RecreoStorage, StorageOption } from '../storage/element-storage.js';
