import type { Game, Limits, Rejected, Result } from '../game.js';

/** The options of {@link match}. */
export interface MatchOptions {
  /** The players needed to start. The default is 2. */
  readonly minPlayers?: number | undefined;
  /** Up to 100. The default is 16. */
  readonly maxPlayers?: number | undefined;
  /** The default is 3,000. */
  readonly countdownMs?: number | undefined;
  /** The playing time after which the standings are final, or `null`. The default is 600,000. */
  readonly limitMs?: number | null | undefined;
}

/** The options that a match was started with. They travel in its state. */
export interface MatchRules {
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly countdownMs: number;
  readonly limitMs: number | null;
}

/** The stages of a match. */
export type MatchPhase = 'lobby' | 'countdown' | 'playing' | 'over';

/** A player's part of a match's state. */
export interface MatchSeat<State> {
  readonly id: string;
  readonly ready: boolean;
  /** Whether they gave up during play. */
  readonly left: boolean;
  /** Their own game, or `null` before play. */
  readonly board: State | null;
  /** The match time of their game's next deadline, kept so that no move has to ask every game. */
  readonly due: number | null;
}

/** A match, with everyone's secrets. Read it through `view`, `viewFor` and `resultFor`. */
export interface MatchState<State> {
  readonly rules: MatchRules;
  readonly seed: string;
  readonly phase: MatchPhase;
  /** In the order of joining. */
  readonly seats: readonly MatchSeat<State>[];
  /** When the countdown ends or ended, which is time 0 of the inner games. */
  readonly startsAt: number | null;
  /** The next deadline of the match or of any seat. */
  readonly due: number | null;
  /** The time of the last change. */
  readonly at: number;
}

/** What a player does from their seat. `ready: false` takes readiness back. */
export type SeatAction<Action> =
  | { readonly type: 'join' | 'leave' }
  | { readonly type: 'ready'; readonly ready?: boolean }
  | { readonly type: 'move'; readonly action: Action };

/** A seat's action with its `player`, which whoever holds the state supplies. */
export type MatchAction<Action> = SeatAction<Action> & { readonly player: string };

/** What everyone may know of a player. */
export interface MatchPlayer {
  readonly id: string;
  readonly ready: boolean;
  readonly left: boolean;
  /** Their own game's result, `over` once they are out for any reason. `null` before play. */
  readonly result: Result | null;
  /** From 1, and provisional until the match is over. `null` before play. */
  readonly place: number | null;
}

/** What everyone may know of a match. */
export interface MatchView {
  readonly phase: MatchPhase;
  /** The inner game's `id`, and what puts a player out of it. */
  readonly game: string;
  readonly limits: Limits | null;
  readonly rules: MatchRules;
  /** In the order of joining. */
  readonly players: readonly MatchPlayer[];
  /** The match time at which play starts. Subtract it to get the time of a board. */
  readonly startsAt: number | null;
  /** The match time at which the countdown or the play ends by itself. */
  readonly endsAt: number | null;
}

/** What one player may know of a match. */
export interface SeatView<View> extends MatchView {
  /** Whose view this is. */
  readonly player: string;
  /** Their own game: `null` before play, and without unsolved answers until the match is over. */
  readonly board: View | null;
}

/** Why a match refuses an action. The inner game's own rejections come as `private` events. */
export type MatchRejection =
  | 'already-joined'
  | 'not-joined'
  | 'match-full'
  | 'already-started'
  | 'not-started'
  | 'no-change'
  | 'already-out'
  | 'game-over';

/** What can happen in a match. `private` and `rejected` are for their `player` alone. */
export type MatchEvent<Event> =
  | { readonly type: 'joined' | 'left' | 'out'; readonly player: string }
  | { readonly type: 'ready'; readonly player: string; readonly ready: boolean }
  | { readonly type: 'countdown' | 'waiting' | 'started' | 'over' }
  | { readonly type: 'private'; readonly player: string; readonly event: Event }
  | (Rejected<MatchRejection> & { readonly player: string });

/** What {@link match} returns: a game, and what each player may know of it. */
export interface MatchGame<State, Action, View, Event> extends Game<
  MatchState<State>,
  MatchAction<Action>,
  MatchView,
  MatchEvent<Event>
> {
  /** The public view, with that player's board. */
  viewFor(state: MatchState<State>, player: string): SeatView<View>;
  /** That player's result. It is `over` with the match, and `won` means first place. */
  resultFor(state: MatchState<State>, player: string): Result;
  /** The events that may be sent to that player. */
  eventsFor(events: readonly MatchEvent<Event>[], player: string): MatchEvent<Event>[];
}
