/**
 * Defines `<recreo-hangman>`.
 *
 * @module @recreo/web-components/hangman
 */
import { define } from '../element/define.js';
import { RecreoHangman } from './element.js';

define('recreo-hangman', RecreoHangman);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-hangman': RecreoHangman;
  }
}

export { RecreoHangman };
export * from '../element/public-types.js';
export type { HangmanKey } from './messages.js';
