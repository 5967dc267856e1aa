// What travels between `wordleHandler` and a page. It is all types, so a page pays nothing for it.
import type { Update } from '../../remote/types.js';
import type { GuessReview } from '../../solver/types.js';
import type { StatisticsSummary } from '../../wordle/statistics.js';
import type { WordleAction, WordleEvent, WordleMode, WordleView } from '../../wordle/types.js';

/** A day's number, or one of a player's free games, which count from `free-1`. */
export type WordlePuzzle = number | `free-${number}`;

/** The server's calendar at the time of an answer. */
export interface WordleDays {
  /** Today's puzzle. It is negative before the `epoch`. */
  readonly today: number;
  /** The date of day 0, as `YYYY-MM-DD`. */
  readonly epoch: string;
  /** The time until the next day begins in the server's zone, whatever the device's clock says. */
  readonly nextDayInMs: number;
}

/** How a player stands with a day. A day that they have begun is never `locked`. */
export type WordleDayState = 'new' | 'unfinished' | 'won' | 'lost' | 'locked';

/** The answer to opening a puzzle, to a move and to a choice of mode. Its game time is always 0. */
export interface WordleUpdate extends Update<WordleView, WordleEvent>, WordleDays {
  /** Which game this is. */
  readonly puzzle: WordlePuzzle;
  /** Stands for the player, without saying who they are. Every POST sends it back. */
  readonly player: string;
  /** The mode of new games. A game keeps that of its first guess, which is `view.mode`. */
  readonly mode: WordleMode;
  /** False if the server fixes the mode. */
  readonly canChooseMode: boolean;
  /** Whether this game has a review, once it is over. */
  readonly canReview: boolean;
  /** Whether `view.clue` is the calendar's note, rather than the word's meaning. */
  readonly hasNote: boolean;
  /** Whether the player has left yesterday's puzzle half-played. */
  readonly isYesterdayUnfinished: boolean;
  /** The player's totals and streaks, with this game if it is over. */
  readonly statistics: { readonly daily: StatisticsSummary; readonly free: StatisticsSummary };
}

/** The answer to `GET ?from=…&to=…`. */
export interface WordleArchive extends WordleDays {
  /** The days that were asked for, in order. */
  readonly days: readonly { readonly day: number; readonly state: WordleDayState }[];
}

/** The answer to `GET ?review=…`. */
export interface WordleReview {
  /** One for each row. */
  readonly reviews: readonly GuessReview[];
}

/** The body of a POST: a move, or the player's choice of mode. */
export type WordlePost = {
  /** As the last update had it. */
  readonly player: string;
  /** The game that the player is looking at. */
  readonly puzzle: WordlePuzzle;
} & ({ readonly action: WordleAction; readonly id: string } | { readonly mode: WordleMode });

/** Why a request was not served. Those with a status of 500 or more are worth sending again. */
export type WordleRefusalCode =
  | 'bad-request'
  | 'other-origin'
  | 'no-cookie'
  | 'locked'
  | 'future-day'
  | 'no-review'
  | 'wrong-method'
  | 'other-player'
  | 'game-replaced'
  | 'too-large'
  | 'not-json'
  | 'damaged'
  | 'unavailable';

/** The body of any answer that is not a success. `locked` and `future-day` have the days too. */
export interface WordleRefusal extends Partial<WordleDays> {
  /** For programs to act on or to translate. */
  readonly code: WordleRefusalCode;
  /** For the developer, in English. */
  readonly message: string;
}
