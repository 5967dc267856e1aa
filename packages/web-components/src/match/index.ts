/**
 * Defines `<recreo-match>`.
 *
 * @module @recreo/web-components/match
 */
import { define } from '../element/define.js';
import { RecreoMatch } from './element.js';

define('recreo-match', RecreoMatch);

declare global {
  interface HTMLElementTagNameMap {
    'recreo-match': RecreoMatch;
  }
}

export { RecreoMatch };
export * from '../authoring/public-types.js';
export type { AnyGameDescription } from './match-games.js';
export type { MatchKey } from './messages.js';
export type { Profile } from './players.js';
