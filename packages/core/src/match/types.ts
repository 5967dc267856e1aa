import type { Game, Limits, Rejected, Result } from '../game.js';

/** The options of {@link match}. */
export interface MatchOptions {
  /** The players needed to start. The default is 2, or 1 with a `moderator`. */
  readonly minPlayers?: number | undefined;
  /** Up to 100. The default is 16. */
  readonly maxPlayers?: number | undefined;
  /** The default is 3,000. */
  readonly countdownMs?: number | undefined;
  /** The playing time after which the standings are final, or `null`. The default is 600,000. */
  readonly limitMs?: number | null | undefined;
  /** Whether a player may join during play, with a board and a clock of their own. The default is false. */
  readonly lateJoin?: boolean | undefined;
  /** The `player` who starts, ends and locks the match and removes players, and does not play. */
  readonly moderator?: string | undefined;
}

/** The options that a match was started with. They travel in its state. */
export interface MatchRules {
  /** See {@link MatchOptions.minPlayers}. */
  readonly minPlayers: number;
  /** See {@link MatchOptions.maxPlayers}. */
  readonly maxPlayers: number;
  /** See {@link MatchOptions.countdownMs}. */
  readonly countdownMs: number;
  /** See {@link MatchOptions.limitMs}. */
  readonly limitMs: number | null;
  /** See {@link MatchOptions.lateJoin}. The default is left out. */
  readonly lateJoin?: true | undefined;
  /** See {@link MatchOptions.moderator}. The default is left out. */
  readonly moderator?: string | undefined;
}

/** The stages of a match. */
export type MatchPhase = 'lobby' | 'countdown' | 'playing' | 'over';

/** A player's part of a match's state. */
export interface MatchSeat<State> {
  /** The `player` of their actions. */
  readonly id: string;
  /** Whether they want to start. */
  readonly ready: boolean;
  /** Whether they left during play. */
  readonly left: boolean;
  /** Present once they have given up their own game. */
  readonly gaveUp?: true | undefined;
  /** The match time at which they joined, if that was during play. It is time 0 of their game. */
  readonly startsAt?: number | undefined;
  /** Their own game, or `null` before play. */
  readonly board: State | null;
  /** The match time of their game's next deadline, kept so that no move has to ask every game. */
  readonly due: number | null;
}

/** A match, with everyone's secrets. Read it through `view`, `viewFor` and `resultFor`. */
export interface MatchState<State> {
  /** The options that it was started with. */
  readonly rules: MatchRules;
  /** The seed of every player's game. */
  readonly seed: string;
  /** The stage of the match. */
  readonly phase: MatchPhase;
  /** In the order of joining. */
  readonly seats: readonly MatchSeat<State>[];
  /** Present while the moderator lets nobody join. */
  readonly locked?: true | undefined;
  /** The players whom the moderator has removed, if any. They cannot join again. */
  readonly removed?: readonly string[] | undefined;
  /** When the countdown ends or ended, which is time 0 of the inner games. */
  readonly startsAt: number | null;
  /** The next deadline of the match or of any seat. */
  readonly due: number | null;
  /** The time of the last change. */
  readonly at: number;
}

/** What only a moderator may do. `readmit` lets all who were removed join again. */
export type ModeratorAction =
  | { readonly type: 'start' | 'end' | 'lock' | 'unlock' | 'readmit' }
  | { readonly type: 'remove'; readonly target: string };

/** What a player or a moderator does from their seat. `ready: false` takes readiness back. */
export type SeatAction<Action> =
  | ModeratorAction
  | { readonly type: 'join' | 'leave' }
  | { readonly type: 'ready'; readonly ready?: boolean }
  | { readonly type: 'move'; readonly action: Action };

/** A seat's action with its `player`, which whoever holds the state supplies. */
export type MatchAction<Action> = SeatAction<Action> & { readonly player: string };

/** What everyone may know of a player. */
export interface MatchPlayer {
  /** The `player` of their actions. */
  readonly id: string;
  /** Whether they want to start. */
  readonly ready: boolean;
  /** Whether they left during play. */
  readonly left: boolean;
  /** Whether they have given up their own game, which ranks as leaving does. */
  readonly gaveUp: boolean;
  /** Their own game's result, `over` once they are out for any reason. `null` before play. */
  readonly result: Result | null;
  /** From 1, and provisional until the match is over. `null` before play. */
  readonly place: number | null;
}

/** What everyone may know of a match. */
export interface MatchView {
  /** The stage of the match. */
  readonly phase: MatchPhase;
  /** The inner game's `id`. */
  readonly game: string;
  /** What puts a player out of it, if it says. */
  readonly limits: Limits | null;
  /** The match's own options. */
  readonly rules: Omit<MatchRules, 'lateJoin' | 'moderator'>;
  /** Whether a player may join during play. */
  readonly lateJoin: boolean;
  /** The moderator's `player`, or `null` where the players start by being ready. */
  readonly moderator: string | null;
  /** Whether the moderator lets nobody join. */
  readonly locked: boolean;
  /** The players whom the moderator has removed. */
  readonly removed: readonly string[];
  /** In the order of joining. */
  readonly players: readonly MatchPlayer[];
  /** The match time at which play starts, or a late joiner's own. Subtract it to get the time of a board. */
  readonly startsAt: number | null;
  /** The match time at which the countdown or the play ends by itself. */
  readonly endsAt: number | null;
}

/** What one player may know of a match. */
export interface SeatView<View> extends MatchView {
  /** Whose view this is. */
  readonly player: string;
  /**
   * Their own game, without unsolved answers until the match is over. It is `null` before play, and
   * from losing a game that has no `concealedView` until then.
   */
  readonly board: View | null;
}

/**
 * Why a match refuses an action. `paused` comes from a local seat's session. The inner game's own
 * rejections come as `private` events.
 */
export type MatchRejection =
  | 'already-joined'
  | 'not-joined'
  | 'match-full'
  | 'already-started'
  | 'not-started'
  | 'no-change'
  | 'already-out'
  | 'too-few-players'
  | 'locked'
  | 'removed'
  | 'not-allowed'
  | 'game-over'
  | 'paused';

/** What can happen in a match. `private` and `rejected` are for their `player` alone. */
export type MatchEvent<Event> =
  /** A player came, went, was removed, or came to the end of their own game. */
  | { readonly type: 'joined' | 'left' | 'removed' | 'out'; readonly player: string }
  /** The moderator changed who may join. */
  | { readonly type: 'locked' | 'unlocked' | 'readmitted' }
  /** A player said whether they want to start. */
  | { readonly type: 'ready'; readonly player: string; readonly ready: boolean }
  /** The countdown began or was called off, or play began or ended. */
  | { readonly type: 'countdown' | 'waiting' | 'started' | 'over' }
  /** An event of one player's own game. */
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
  /** The `board` of that view alone, for a moderator's screen that follows every player. */
  boardFor(state: MatchState<State>, player: string): View | null;
  /** That player's result. It is `over` with the match, and `won` means first place. */
  resultFor(state: MatchState<State>, player: string): Result;
  /** The events that may be sent to that player. */
  eventsFor(events: readonly MatchEvent<Event>[], player: string): MatchEvent<Event>[];
}
