/**
 * The laws of a game as fast-check properties, for the built-in games and for your own. It
 * needs `fast-check` installed.
 *
 * @module @recreo/core/testing
 */
export { hangmanActions, memoryActions, wordleActions } from './actions.js';
export { checkLaws, laws, type LawOptions } from './check-laws.js';
export { checkStore } from './check-store.js';
export type { LawName } from './laws.js';
export { matchActions } from './match-actions.js';
export { seriesActions } from './series-actions.js';
export { playScript, scripts, type Play, type Script, type Turn, type Wait } from './script.js';
