export type { Messages } from '../language/language.js';
export type { CommonKey } from '../language/messages.js';
export type { RecreoStorage, StorageOption } from '../storage/element-storage.js';
export type { GameDetail, RecreoEventDetails, RecreoEventMap, WordOutcome } from './events.js';
// A value too: bundled declarations cannot export a class as a type alone.
export { GameElement } from './game-element.js';
