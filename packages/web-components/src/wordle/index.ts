/**
 * Defines `<recreo-wordle>`.
 *
 * @module @recreo/web-components/wordle
 */
import { define } from '../authoring/index.js';
import { RecreoWordle } from './element.js';

define('recreo-wordle', RecreoWordle);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-wordle': RecreoWordle;
  }
}

export { RecreoWordle };
export * from '../authoring/public-types.js';
export type { WordleKey } from './messages.js';
