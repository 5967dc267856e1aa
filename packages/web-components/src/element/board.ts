import type { Playable } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { Translate } from '../language/language.js';
import type { CommonKey } from '../language/messages.js';
import type { Announcer } from './announcer.js';
import type { Ticker } from './ticker.js';

/** What screens and boards need of the element that shows them. */
export interface Ui<Key extends string = never> {
  readonly t: Translate<Key | CommonKey>;
  readonly announcer: Announcer;
  readonly ticker: Ticker;
  readonly requestUpdate: () => void;
  /** Moves the focus to `data-focus` after the next update, if the element has the keys. */
  readonly refocus: () => void;
}

/** The part of a `Playable` that a board draws and moves. */
export interface BoardGame<Action, View> extends Pick<
  Playable<Action, View, unknown>,
  'view' | 'result' | 'now' | 'send'
> {
  /** The moves that have been sent and not answered yet, oldest first. */
  readonly pending: readonly Action[];
}

/**
 * One game being played, with no menus, storage or words. A game's own element shows one, and so
 * does a match.
 */
export interface Board<View, Event> {
  /** Whether the player has typed something that is not yet a move. */
  readonly hasDraft?: boolean;
  /** Describes the game as it stands, for a player who cannot see it. */
  introduce(): void;
  hear(view: View, events: readonly Event[]): void;
  /** Returns whether it used the key. */
  press(key: string): boolean;
  /**
   * @param ending - What the end screen offers, under the result.
   * @param controls - What the element offers during play, beside the board's own controls.
   */
  render(ending: unknown, controls?: unknown): TemplateResult;
}
