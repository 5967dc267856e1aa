export type { Messages } from '../language/language.js';
export type { CommonKey } from '../language/messages.js';
export type { RecreoStorage, StorageOption } from '../storage/shelf.js';
export type { GameDetail, RecreoEventDetails, RecreoEventMap } from './events.js';
export type { GameElement } from './game-element.js';
