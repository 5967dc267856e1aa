import type { PlayedWord } from './outcomes.js';

/** The action that stands for time alone: it applies the deadlines that are due, and no more. */
export interface Tick {
  /** No game may use it for a move. */
  readonly type: 'tick';
}

/** The move that ends a game as it stands, not won. */
export interface GiveUp {
  /** The same in every built-in game. */
  readonly type: 'give-up';
}

/** The move that loses one word of several, where {@link GiveUp} would end them all. */
export interface Skip {
  /** The same in hangman and in a series. */
  readonly type: 'skip';
}

/** The event for a {@link GiveUp}. */
export interface GaveUp {
  /** The same in every built-in game. */
  readonly type: 'gave-up';
}

/** What one call of {@link Game.step} gives: the next state, and what happened on the way. */
export interface Step<State, Event> {
  /** The very same object if nothing changed. */
  readonly state: State;
  /** In the order in which they happened. */
  readonly events: readonly Event[];
}

/** The event for a move that the rules forbid. Such a move costs nothing. */
export interface Rejected<Reason extends string> {
  /** The same in every game. */
  readonly type: 'rejected';
  /** A code for programs to act on or to translate, never prose. */
  readonly reason: Reason;
}

/** How a player stands so far. It is final once `over` is true. */
export interface Result {
  /** Whether the game has ended. */
  readonly over: boolean;
  /** Whether it ended in a win. */
  readonly won: boolean;
  /** By the game's own measure. More is better. */
  readonly score: number;
  /** Levels, rounds or solved Wordles. */
  readonly cleared: number;
  /** Wrong picks, letters or guesses. */
  readonly errors: number;
  /** Playing time, as of the last accepted move or deadline. */
  readonly timeMs: number;
}

/** What puts a player out, for a waiting room to announce. `null` is no limit. */
export interface Limits {
  /** The number of errors that ends the run, the round or the puzzle. */
  readonly errors: number | null;
  /** The time allowed for each level or round. */
  readonly timeMs: number | null;
}

/**
 * A game as a value: pure functions over a JSON state.
 *
 * Sessions, replays, matches and the laws in `@recreo/core/testing` work with any object of this
 * shape. Times are game time: whole milliseconds since the start.
 */
export interface Game<State, Action, View, Event> {
  /** Names the game in saves and recordings. */
  readonly id: string;
  /** What puts a player out. */
  readonly limits?: Limits;
  /** The state at game time 0. */
  start(seed: string): State;
  /** Applies every deadline up to `now`, each at its own time, and then the action. */
  step(state: State, action: Action | Tick, now: number): Step<State, Event>;
  /** When time alone next changes the state, or `null` if it never does. */
  deadline(state: State): number | null;
  /** The time of the state's last change. A save whose clock is behind it goes on from there. */
  changedAt?(state: State): number;
  /** All that the player may know. */
  view(state: State): View;
  /**
   * The view without unsolved answers, for as long as rivals still play. Without it, a match shows
   * no board to a player who has lost until it is over.
   */
  concealedView?(state: State): View;
  /**
   * What no view or event may hold in this state, for `checkLaws`. An object stands for any object
   * with those fields. The default is the state itself.
   */
  secrets?(state: State): readonly unknown[];
  /**
   * Each word that has ended, in order. Once the game is over, those that it never reached follow as
   * missed. A mark and a retry are made from these.
   */
  outcomes?(view: View): readonly PlayedWord[];
  /** The standing so far. */
  result(state: State): Result;
  /**
   * Whether an action gives up. A paused session takes it, and a match ranks it as leaving. By
   * default, one of the type `give-up` does.
   */
  isGiveUp?(action: Action): boolean;
  /** Checks a state that comes from outside. Throws a `RecreoError` that names the cause. */
  parseState(json: unknown): State;
  /** Checks an action that comes from outside. Throws a `RecreoError`, for `tick` too. */
  parseAction(json: unknown): Action;
  /**
   * The game as the same options once set it up. Each allows no more than today's rules can, so
   * `replay` always falls back on them.
   */
  earlierSetups?(): readonly Game<State, Action, View, Event>[];
  /** The game before a rule was corrected. `replay` falls back on each only if it is not `strict`. */
  earlierVersions?(): readonly Game<State, Action, View, Event>[];
}

export type AnyGame = Game<unknown, unknown, unknown, unknown>;

export const TICK: Tick = { type: 'tick' };

export const isGiveUp = (action: unknown): boolean =>
  (action as Partial<GiveUp> | null)?.type === 'give-up';

export const givesUp = <Action>(
  game: { isGiveUp?(action: Action): boolean },
  action: Action,
): boolean => (game.isGiveUp ? game.isGiveUp(action) : isGiveUp(action));

export const changedAt = ({ at }: { readonly at: number }): number => at;
