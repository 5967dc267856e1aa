/**
 * Defines `<recreo-hangman>`.
 *
 * @module @recreo/web-components/hangman
 */
import { define } from '../authoring/index.js';
import { RecreoHangman } from './element.js';

define('recreo-hangman', RecreoHangman);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-hangman': RecreoHangman;
  }
}

export { RecreoHangman };
export * from '../authoring/public-types.js';
export type { HangmanKey } from './messages.js';
