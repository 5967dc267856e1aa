// What a player's calls give, in a program and over HTTP. It is all types, so a page pays nothing for it.
import type { PuzzleRefusalCode } from '../error.js';
import type { Result, Tick } from '../game.js';
import type { Update } from '../remote/types.js';
import type { Shared } from '../share.js';
import type { StatisticsSummary } from './statistics.js';

/** A day's number, or one of a player's free games, which count from `free-1`. */
export type PuzzleName = number | `free-${number}`;

/** A game to open. `free` is the free game in play, or else a new one. */
export type PuzzleAsked = PuzzleName | 'today' | 'free';

/** The calendar at the time of an answer. */
export interface PuzzleDays {
  /** Today's number. It is negative before the `epoch`. */
  readonly today: number;
  /** The date of day 0, as `YYYY-MM-DD`. */
  readonly epoch: string;
  /** The time until the next day begins in the puzzles' zone, whatever the device's clock says. */
  readonly nextDayInMs: number;
}

/** How a player stands with a day. A day that they have begun is never `locked`. */
export type DayState = 'new' | 'unfinished' | 'won' | 'lost' | 'locked';

/** A player's totals and streaks. */
export interface PuzzleStatistics {
  /** Of the daily puzzles. */
  readonly daily: StatisticsSummary;
  /** Of free play. */
  readonly free: StatisticsSummary;
}

/** Whom an answer is for. */
export interface PlayerSummary {
  /** Stands for the player, without saying who they are. Every POST sends it back. */
  readonly player: string;
  /** Their totals and streaks, with any game that has just ended. */
  readonly statistics: PuzzleStatistics;
}

/** The answer to opening a puzzle, to a move and to a choice of mode. Game time starts with the first move. */
export interface PuzzleUpdate<View, Event, Mode = string | null>
  extends Update<View, Event>, PuzzleDays, PlayerSummary {
  /** Which game this is. */
  readonly puzzle: PuzzleName;
  /** The mode of new games. A game keeps that of its first move. */
  readonly mode: Mode;
  /** The puzzle's modes, if it has any. */
  readonly modes: readonly Mode[];
  /** The game's bar in the chart, once it is over and if it has one. */
  readonly grade: number | null;
  /** The grade of the chart's first bar. */
  readonly firstGrade: number;
  /** Whether the game has been stored, which its first move does. */
  readonly isBegun: boolean;
  /** Whether it has a clock that has yet to be started. */
  readonly waits: boolean;
  /** False if the mode is fixed, or the puzzle has none. */
  readonly canChooseMode: boolean;
  /** Whether this game has a review, once it is over. */
  readonly canReview: boolean;
  /** Whether the game is over and the calendar has a note on its word. */
  readonly hasNote: boolean;
  /** Whether the player has left yesterday's puzzle half-played. */
  readonly isYesterdayUnfinished: boolean;
  /** What the game shares, once it is over. */
  readonly shared: Shared | null;
}

/** How a player stands with some days. */
export interface PuzzleArchive extends PuzzleDays {
  /** The days that were asked for, in order. */
  readonly days: readonly { readonly day: number; readonly state: DayState }[];
}

/** A coach's answer. */
export interface PuzzleReview<Review> {
  /** In Wordle, one for each row. */
  readonly reviews: readonly Review[];
}

/** How everyone has done on one day. */
export interface PuzzleTotals {
  /** The players who have made a move. */
  readonly started: number;
  /** Those whose game is over. */
  readonly finished: number;
  /** Those who won it. */
  readonly won: number;
  /** How many had each grade. In Wordle, `grades[3]` won in three tries. */
  readonly grades: Readonly<Record<number, number>>;
}

/** One of a player's games, as they may see it. */
export interface PuzzleGame<View> {
  /** Which game it is. */
  readonly puzzle: PuzzleName;
  /** Its day as `YYYY-MM-DD`, or `null` in free play. */
  readonly date: string | null;
  /** The mode that it is played in. */
  readonly mode: string | null;
  /** Its board. */
  readonly view: View;
  /** Its standing. */
  readonly result: Result;
}

/** All that is kept of a player, as JSON. It holds no answer that they have not seen. */
export interface PuzzleExport<View> {
  /** The mode that they have chosen, if any. */
  readonly mode: string | null;
  /** Their totals and streaks. */
  readonly statistics: PuzzleStatistics;
  /** Each day that they have begun, in order, and then their latest free game. */
  readonly games: readonly PuzzleGame<View>[];
}

/** A move, or the player's choice of mode. A `tick` only starts the clock of a timed game. */
export type PuzzleMove<Action> =
  { readonly action: Action | Tick; readonly id: string } | { readonly mode: string };

/** The body of a POST. */
export type PuzzlePost<Action> = {
  /** As the last answer had it. */
  readonly player: string;
} & (({ readonly puzzle: PuzzleName } & PuzzleMove<Action>) | { readonly erase: true });

/** The body of any answer that is not a success. `locked` and `future-day` have the days too. */
export interface PuzzleRefusal extends Partial<PuzzleDays> {
  /** For programs to act on or to translate. */
  readonly code: PuzzleRefusalCode;
  /** For the developer, in English. */
  readonly message: string;
}

/** One player's calls, in this process or over HTTP. */
export interface PlayerLine {
  open(asked: PuzzleAsked, signal?: AbortSignal): Promise<PuzzleUpdate<unknown, unknown>>;
  /** @param player - The `player` of the update that the game was opened with. */
  post(
    puzzle: PuzzleName,
    move: PuzzleMove<unknown>,
    player: string,
  ): Promise<PuzzleUpdate<unknown, unknown>>;
  archive(from: number, to: number): Promise<PuzzleArchive>;
  summary(): Promise<PlayerSummary>;
  review(puzzle: PuzzleName): Promise<PuzzleReview<unknown>>;
  totals(day: number): Promise<PuzzleTotals>;
  export(): Promise<PuzzleExport<unknown>>;
  erase(): Promise<void>;
}
