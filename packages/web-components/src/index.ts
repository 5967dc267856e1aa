/**
 * Defines all four elements, and exports their classes.
 *
 * @module @recreo/web-components
 */
export * from './hangman/index.js';
export * from './match/index.js';
export * from './memory/index.js';
export * from './wordle/index.js';
