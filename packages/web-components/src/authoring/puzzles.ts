/**
 * The part of the kit that makes an element a daily puzzle, in the page or on a server.
 *
 * @module @recreo/web-components/authoring/puzzles
 */
export { definePuzzleElement, type PuzzleElementDefinition } from './define-puzzle-element.js';
export type { Days } from '../puzzle/dates.js';
export type { PuzzleFeature } from '../puzzle/features.js';
export { helpButton } from '../puzzle/help-button.js';
export { puzzleMessages, wordPuzzleMessages, type PuzzleKey } from '../puzzle/messages.js';
export { onServer } from '../puzzle/on-server.js';
export { alwaysInPage } from '../puzzle/page-source.js';
export { inPage } from '../puzzle/in-page.js';
export { PuzzleElement } from '../puzzle/puzzle-element.js';
export type {
  OpenExercise,
  OpenGame,
  PageSetup,
  PuzzleLook,
  PuzzleScreen,
  PuzzleSource,
  PuzzleSources,
  Trouble,
} from '../puzzle/source.js';
export { puzzleStyles } from '../puzzle/styles.js';
