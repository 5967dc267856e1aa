import type { Playable } from '@recreo/core';
import type { Translate } from '@recreo/core/text';
import type { TemplateResult } from 'lit';
import type { CommonKey } from '../language/messages.js';

/** What screens and boards need of the element that shows them. */
export interface Ui<Key extends string = never> {
  /** A message in the element's language: the game's own, or one that every element has. */
  readonly t: Translate<Key | CommonKey>;
  /** Tells the player what happens. */
  readonly announcer: {
    /** Says a line to screen readers. */
    say(line: string): void;
    /** Says a line, and shows it to everyone for a moment or until `notify('')`. */
    notify(line: string): void;
    /** As `notify`, for a line that must stay until it has been read. */
    warn(line: string): void;
  };
  /** Runs countdowns. */
  readonly ticker: {
    /** The seconds to show for a time left. Called while drawing, it redraws at the next one. */
    seconds(msLeft: number): number;
  };
  /** Draws again, after a change in the board's own variables. A change in the game needs none. */
  readonly requestUpdate: () => void;
  /** Draws again, and moves the focus to `data-focus` if the element has the keys. */
  readonly refocus: () => void;
}

/** The part of a `Playable` that a board draws and moves. */
export interface BoardGame<Action, View, Event = unknown> extends Pick<
  Playable<Action, View, Event>,
  'view' | 'result' | 'now' | 'send' | 'subscribe'
> {
  /** The moves that are sent and not answered yet, oldest first. `send` drops a repeat of one. */
  readonly pending: readonly Action[];
}

/**
 * One game being played, with no menus, storage or words. A game's own element shows one, and so
 * does a match.
 */
export interface Board<View, Event> {
  /** Describes the game as it stands, for a player who cannot see it. */
  introduce?(): void;
  /** Hears of every change to the game, before it is drawn. */
  hear?(view: View, events: readonly Event[]): void;
  /** Takes a key, as `KeyboardEvent.key` names it, and returns whether it used it. */
  press?(key: string): boolean;
  /**
   * Draws the game, or its result once it is over.
   *
   * @param ending - What belongs under the result: the button to play again, or a place in a match.
   * @param controls - The element's own buttons and advice during play, if it has any.
   */
  render(ending: unknown, controls?: unknown): TemplateResult;
  /** Whether the player has typed something that is not yet a move, so that midnight must leave the board. */
  readonly hasDraft?: boolean;
}
