import type { Game, GaveUp, GiveUp, Rejected, Skip } from '../game.js';
import type { PlayedWord } from '../outcomes.js';

/** The options of {@link series}. */
export interface SeriesOptions {
  /** With `false`, the items come in the order given. The default is true. */
  readonly shuffle?: boolean | undefined;
}

/** A series, with its secrets. It names its items by their places, so it stays small. */
export interface SeriesState<State> {
  /** The secret from which the order and each item's game are drawn. */
  readonly seed: string;
  /** How many items there are. */
  readonly rounds: number;
  /** The place in the list of each item before this one, in the order of play. */
  readonly played: readonly number[];
  /** `1` for each of those that was won, and `0` for each that was not. */
  readonly marks: string;
  /** What their results add up to. */
  readonly past: { readonly score: number; readonly errors: number; readonly timeMs: number };
  /** The place in the list of the current item. */
  readonly item: number;
  /** Its game. */
  readonly board: State;
  /** When that began, which is its time 0. */
  readonly startedAt: number;
  /** Whether the player has skipped that game. */
  readonly skipped: boolean;
  /** Whether the player has given up the whole series. */
  readonly gaveUp: boolean;
  /** The time of the last change. */
  readonly at: number;
}

/** A move in the current item's game; the step to the next item; or giving up this one or all. */
export type SeriesAction<Action> = Action | { readonly type: 'continue' } | Skip | GiveUp;

/** What a series adds to the view of the current item's game. */
export interface SeriesProgress {
  /** From 1. */
  readonly round: number;
  /** How many items there are. */
  readonly rounds: number;
  /** When the current item began. Add it to a time of that game to get the series'. */
  readonly startedAt: number;
  /** Whether the current item goes on, or has ended and waits for `continue`, or was the last. */
  readonly stage: 'playing' | 'between' | 'over';
  /** One for each item that has ended. */
  readonly history: readonly PlayedWord[];
}

/** What the player of a series may know. */
export type SeriesView<View> = Omit<View, keyof SeriesProgress> & SeriesProgress;

/** The events of each item's game, and the series' own. */
export type SeriesEvent<Event> =
  | Event
  /** The item with that number began. */
  | { readonly type: 'item-started'; readonly round: number }
  /** The current item ended. */
  | { readonly type: 'item-ended'; readonly won: boolean }
  | GaveUp
  | Rejected<'round-over' | 'round-not-over' | 'game-over'>;

/** What {@link series} returns. */
export interface SeriesGame<State, Action, View, Event> extends Game<
  SeriesState<State>,
  SeriesAction<Action>,
  SeriesView<View>,
  SeriesEvent<Event>
> {
  outcomes(view: SeriesView<View>): readonly PlayedWord[];
}
