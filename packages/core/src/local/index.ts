/**
 * Games and daily puzzles that run on the player's device, and keep themselves in a storage that
 * answers at once, such as `localStorage`. A move shows at once, and tabs follow each other.
 *
 * @module @recreo/core/local
 */
export { LocalData, type LocalPlace, type LocalStorage } from './data.js';
export { Exercise } from './exercise.js';
export { field, fieldsOf, type Field, type Fields } from './fields.js';
export { listName, type ListName, type ListPlace } from './list-name.js';
export { LocalPuzzles, type LocalPuzzlesOptions } from './local-puzzles.js';
export { markOf, missedWords, type ExerciseResult } from './marks.js';
export type { Unfinished } from './opening.js';
export { Preferences, PuzzlePreferences, type PuzzleChoices } from './preferences.js';
export { Retries, type Retry } from './retries.js';
export { savedIn, type Flag, type SavedGame, type SlotName } from './saved-games.js';
export { StoredSession, type Plan } from './stored-session.js';
