import type { Result } from '../game.js';

/** Hears of every change to a {@link Playable}: the view after it, and its events. */
export type Listener<View, Event> = (view: View, events: readonly Event[]) => void;

/**
 * All that a user interface needs of a running game. A local session is one; so is a connection to
 * a server that holds the state.
 */
export interface Playable<Action, View, Event> {
  /** What the player may know. It keeps its identity until something changes. */
  readonly view: View;
  /** The standing so far. */
  readonly result: Result;
  /** Whether game time is stopped. A user interface covers the board meanwhile. */
  readonly paused?: boolean;
  /** The game time, in whole milliseconds. */
  now(): number;
  /**
   * Makes a move. Its events, a rejection too, reach the listeners in order, perhaps later. A game
   * that answers at once may also return them: an empty list then says that no answer will come.
   */
  send(action: Action): unknown;
  /** Adds a listener, and returns the function that removes it. */
  subscribe(listener: Listener<View, Event>): () => void;
  /** Stops game time. */
  pause?(): void;
  /** Lets game time run again. */
  resume?(): void;
}
