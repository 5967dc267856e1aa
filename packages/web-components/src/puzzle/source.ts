// Screens see puzzles only through these, so they cannot tell the page's from a server's.
import type {
  Playable,
  SeriesProgress,
  ShareOptions,
  Statistics,
  StatisticsSummary,
  WordleRecord,
} from '@recreo/core';
import {
  fieldsOf,
  type ExerciseResult,
  type LocalPuzzlesOptions,
  type Plan,
  type PuzzlePreferences,
} from '@recreo/core/local';
import type { AnyPuzzle, DayState, PuzzleTotals, Shared } from '@recreo/core/puzzles';
import type { PropertyValues, ReactiveElement, TemplateResult } from 'lit';
import type { ClueOptions } from '../clues/clue.js';
import type { Board, BoardGame, Ui } from '../element/board.js';
import type { Lifecycle } from '../element/lifecycle.js';
import type { CommonKey } from '../language/messages.js';
import type { openStored, StorageOption } from '../storage/element-storage.js';
import type { Challenge } from './challenge-link.js';
import type { Days } from './dates.js';
import type { PuzzleFeature } from './features.js';
import type { PuzzleKey } from './messages.js';

/** An exercise as it stands. */
export interface OpenExercise {
  /** How far it has come. */
  readonly progress: SeriesProgress;
  /** Its words so far, and what its mark is out of. */
  readonly result: ExerciseResult;
  /** Opens its missed words. */
  retry(): void;
  /** Goes from a retry back to its mark. */
  leaveRetry(): void;
}

/** The game on the board. */
export interface OpenGame {
  /** What runs it. */
  readonly session: Playable<unknown, unknown, unknown>;
  /** It stays the same past midnight. `null` in free play. */
  readonly day: number | null;
  /** Whether the session is one that the page has set. */
  readonly isExternal: boolean;
  /** Whether it was opened as today's game, on an earlier day. */
  readonly isYesterdays: boolean;
  /** Whether its clock waits for the player. */
  readonly waits?: boolean;
  /** Starts that clock. */
  start?(): void;
  /** Its bar in the chart, once it is over. */
  readonly grade?: number | null;
  /** What it shares, once it is over. */
  readonly shared?: Shared | null;
  /** How everyone has done, where that is known. */
  readonly totals?: PuzzleTotals | null;
  /** Whether it has a review, once it is over. */
  readonly canReview?: boolean;
  /** That review, or `null` until it is ready. */
  reviews?(): readonly unknown[] | null;
  /** Whether the clue in its view is the meaning of a built-in word. */
  readonly hasMeaning?: boolean;
  /** The word that an editor or the page has chosen for it, where the page knows it. */
  readonly chosenWord?: string | undefined;
  /** Whether the player has taken a hint. */
  readonly isHinted?: boolean;
  /** Notes that they have. */
  noteHint?(): void;
  /** The result that this day has already, which is shown in place of its empty board. */
  readonly earlierResult?: WordleRecord | undefined;
  /** Shows that board all the same. */
  replay?(): void;
  /** Present if it is an exercise. */
  readonly exercise?: OpenExercise | null;
}

/** Why a server has not answered as it should. */
export type Trouble = 'offline' | 'refused' | 'no-cookie' | 'locked' | 'future-day' | 'too-late';

/** The puzzles that an element offers, from the page's own words or from a server. */
export interface PuzzleSource {
  /** `null` while no game is open. */
  readonly current: OpenGame | null;
  /** Whether the page has chosen what to play, so that no other game is offered. */
  readonly isFixed: boolean;
  /** Whether the numbers of its games are days. */
  readonly hasDates: boolean;
  /** Which day it is. */
  readonly days: Days;
  /** The puzzle's modes. */
  readonly modes: readonly string[];
  /** The mode of the next game. */
  readonly mode: string | null;
  /** False if the mode is fixed, or there is none. */
  readonly canChooseMode: boolean;
  /** The grade of the chart's first bar. */
  readonly firstGrade: number;
  /** Whether there are statistics to show. */
  readonly hasStatistics: boolean;
  /** The code that takes the statistics to another device, where they are this one's. */
  readonly transfer?:
    | {
        /** This device's. */
        readonly code: string;
        /** Merges another's, and says how many games it added, or `null` if they cannot be stored. */
        take(code: string): number | null;
      }
    | undefined;
  /** What keeps it from answering, if anything, and its cause for a developer. */
  readonly trouble?: readonly [Trouble, cause: string] | undefined;
  /** Whether it is waiting for something that the player has asked for. */
  readonly isWaiting?: boolean;
  /** How the player stands with a day. */
  stateOf(day: number): DayState;
  /** The player's totals and streaks. */
  summary(kind: 'daily' | 'free'): StatisticsSummary;
  /** Opens a day's game, or with `null` free play. */
  request(day: number | null): void;
  /** Chooses the mode of new games, and of this one if it is not begun. */
  chooseMode(mode: string): void;
  /** Asks again for whatever is in trouble. */
  retry?(): void;

  /**
   * The screens, which are the same for every source and load with it.
   * @internal
   */
  draw(shell: Shell, context: PuzzleContext | null): TemplateResult;
  /** @internal */
  first(changed: PropertyValues): Plan<unknown, unknown, unknown> | null;
  /** @internal */
  externalPuzzle(): number | null;
  /**
   * Called when the lifecycle has another game, or none.
   * @internal
   */
  opened(): void;
  /** @internal */
  hear(events: readonly unknown[]): void;
  /**
   * Called at midnight, and when the player has returned to the page. Today's game replaces
   * yesterday's only if that is untouched, or is over and the player has been away.
   * @internal
   */
  catchUp(hasReturned: boolean): void;
  /**
   * Called when the player goes to a screen.
   * @internal
   */
  shown?(screen: PuzzleScreen): void;
  /**
   * Called when the page says that the player, or what they may open, has changed.
   * @internal
   */
  refresh?(): void;
  /**
   * Called when another source takes its place.
   * @internal
   */
  close?(): void;
}

/** The screens of a puzzle. */
export type PuzzleScreen =
  'game' | 'help' | 'games' | 'statistics' | 'review' | 'share' | 'give-up' | 'mark' | 'challenge';

/** The attributes that choose a puzzle's games. */
export interface PuzzleAttributes {
  readonly server: string | undefined;
  readonly daily: boolean;
  readonly puzzle: number | undefined;
  readonly timeZone: string | undefined;
  readonly epoch: string | undefined;
  readonly storage: StorageOption | undefined;
}

/** What a source needs of its element. */
export interface Shell {
  readonly host: ReactiveElement & PuzzleAttributes;
  readonly ui: Ui<PuzzleKey>;
  readonly lifecycle: Lifecycle<unknown, unknown, unknown>;
  readonly preferences: PuzzlePreferences;
  /** To be called when the time until tomorrow has been corrected. */
  readonly watchMidnight: () => void;
  readonly screen: () => PuzzleScreen;
  /** Whether the player is at the board with nothing typed, so that it may be replaced. */
  readonly isIdle: () => boolean;
  readonly show: (screen: PuzzleScreen) => void;
  readonly offers: (feature: PuzzleFeature) => boolean;
}

/** A game's own mode, which may not be the player's latest choice. */
export const modeOf = ({ modes }: Pick<PuzzleSource, 'modes'>, view: unknown): string | null =>
  modes.find((mode) => mode === fieldsOf(view).mode) ?? null;

/** Says what the player may not expect of a game that has just been opened. */
export function remind(
  { t, announcer }: Ui<PuzzleKey>,
  source: PuzzleSource,
  view: unknown,
  isYesterdayUnfinished: boolean,
): void {
  const mode = modeOf(source, view);
  if (mode && mode !== source.mode)
    announcer.notify(t('keeps-mode', { mode: t(mode as PuzzleKey) }));
  else if (isYesterdayUnfinished) announcer.notify(t('yesterday-unfinished'));
}

/** Where an element's puzzles may come from. What it does not name stays out of its script. */
export interface PuzzleSources {
  /** {@link inPage}, for puzzles that run in the page. */
  readonly page?: {
    /** @internal */
    readonly openStored: typeof openStored;
    /** @internal */
    source(
      shell: Shell,
      setup: PageSetup,
      challenge: Challenge | null,
      before: PuzzleSource | null,
    ): PuzzleSource | null;
  };
  /** {@link onServer}, for an element that takes `server`. */
  readonly server?: {
    /** @internal */
    source(shell: Shell): PuzzleSource | null;
  };
}

/** What an element makes of its options, to run its puzzles in the page. */
export interface PageSetup extends Pick<
  LocalPuzzlesOptions,
  | 'list'
  | 'rules'
  | 'dailies'
  | 'calendar'
  | 'answer'
  | 'isExercise'
  | 'seed'
  | 'mode'
  | 'triesOfLoss'
  | 'upgrade'
> {
  /** What makes and grades the games. */
  readonly puzzle: AnyPuzzle;
  /** Whether the words are the page's own. The built-in ones never take the place of a page's session. */
  readonly hasOwnWords?: boolean;
  /** Gives the player's finished games, where the page keeps them. */
  readonly statistics?: () => Statistics | null;
}
/** What a game adds to the screens that every puzzle has. */
export interface PuzzleLook<View, Key extends string> {
  /** The message that names what the chart counts, such as tries. */
  readonly chart?: Key | CommonKey;
  /** How many bars the chart has at least. */
  bars?(view: View): number;
  /** How to play. It is also the default of the slot `help`. */
  help?(ui: Ui<Key>, view: View): unknown;
  /** What stands above the Play button of a game with a clock. */
  intro?(ui: Ui<Key>, view: View): unknown;
  /** Draws a coach's verdicts, which are `null` until they are ready. */
  review?(ui: Ui<Key>, view: View, reviews: readonly unknown[] | null): unknown;
  /** The text to share, where the element knows it without its puzzle. */
  share?(view: View, options: ShareOptions): string;
  /** Whether an event deserves a fanfare. With it, the header has a button for the sound. */
  cheers?(event: unknown): boolean;
}

/** What the screens show, and what they can ask of the element. */
export interface PuzzleContext {
  readonly ui: Ui<PuzzleKey>;
  readonly look: PuzzleLook<unknown, PuzzleKey>;
  readonly source: PuzzleSource;
  readonly current: OpenGame;
  readonly game: BoardGame<unknown, unknown>;
  readonly board: Board<never, never>;
  /** Whether the board shares its screen with the header. Otherwise it draws one of its own. */
  readonly needsMargin: boolean;
  readonly preferences: PuzzlePreferences;
  /** Which games the statistics count. */
  readonly kind: 'daily' | 'free' | 'everyone';
  /** Whether a player may send a challenge. */
  readonly hasChallenges: boolean;
  /** Present while one is being played. It goes to the element's own game. */
  readonly leaveChallenge: (() => void) | undefined;
  readonly clues: ClueOptions;
  readonly advice: () => unknown;
  readonly offers: (feature: PuzzleFeature) => boolean;
  readonly chooseKind: (kind: PuzzleContext['kind']) => void;
  readonly show: (screen: PuzzleScreen) => void;
  readonly back: () => void;
  /** In an exercise, goes from a word that has ended to the next one, or after the last to the mark. */
  readonly goOn: () => void;
  readonly share: () => void;
  readonly textToShare: () => string;
}
