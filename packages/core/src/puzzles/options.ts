import {
  callback,
  defaulted,
  isRecord,
  oneOf,
  optional,
  satisfying,
  string,
  type Fields,
} from '../schema.js';
import { storeSchema, type Store } from '../stores/store.js';
import { logError, wallTime } from '../system.js';
import type { CalendarDay } from '../word-list/calendar.js';
import { DEFAULT_EPOCH } from '../dates.js';
import { nameSchema, type AnyPuzzle } from './define.js';
import type { PuzzleGame } from './protocol.js';

/**
 * What a function of yours may give: a value or none, now or within five seconds.
 *
 * @inline
 */
export type Lookup<Value> = Value | null | undefined | PromiseLike<Value | null | undefined>;

/** A game that has just ended. */
export interface FinishedGame<View> extends PuzzleGame<View> {
  /** The player's id, or `null` for a guest. */
  readonly player: string | null;
  /** Its bar in the chart, if it has one. */
  readonly grade: number | null;
}

/** The options of {@link createPuzzles}. */
export interface PuzzlesOptions<View = unknown, Mode = string> {
  /** Where the players' games are kept. */
  readonly store: Store;
  /** The editor's words by date: the `days` of `parseCalendar`, or a function that looks one up. */
  readonly calendar?:
    Readonly<Record<string, CalendarDay>> | ((date: string) => Lookup<CalendarDay>) | undefined;
  /** Deals the days: 16 characters or more. The default is random, and kept in the store. */
  readonly secret?: string | undefined;
  /** Where the day changes at midnight, such as `Europe/Madrid`. The default is `UTC`, or on a device its own. */
  readonly timeZone?: string | undefined;
  /** The date of day 0. The default is `2026-01-01`. */
  readonly epoch?: string | undefined;
  /** The mode of every game. Without it, each player chooses. */
  readonly mode?: Mode | undefined;
  /** Begins the keys and names the cookie. The default is the puzzle's `id`. */
  readonly name?: string | undefined;
  /** Called when a game has ended and is stored, at most once. The player's answer waits for it. */
  readonly onFinish?: ((game: FinishedGame<View>) => unknown) | undefined;
  /** Hears of the failures that no caller is told of. The default is `console.error`. */
  readonly onError?: ((error: unknown) => void) | undefined;
  /** The time, in milliseconds since 1970. The default is `Date.now`. */
  readonly now?: (() => number) | undefined;
}

type Defaulted = 'epoch' | 'name' | 'now' | 'onError';

/** Checked options. */
export type Setup = Omit<PuzzlesOptions, Defaulted> & {
  readonly [Name in Defaulted]: NonNullable<PuzzlesOptions[Name]>;
};

/** A map or a promise has no fields, so it would pass for a calendar with no days. */
const isCalendar = (value: unknown): boolean =>
  typeof value === 'function' ||
  (isRecord(value) && !(Symbol.iterator in value) && !('then' in value));

export const setupFields = (
  { id, modes }: AnyPuzzle,
  { store }: { store?: Store } = {},
): Fields<Setup> => ({
  store: storeSchema,
  calendar: optional(satisfying('the days of a calendar, or a function', isCalendar)),
  secret: optional(string(16, 10_000)),
  timeZone: store?.isOnDevice ? optional(string()) : defaulted(string(), 'UTC'),
  epoch: defaulted(string(), DEFAULT_EPOCH),
  mode: optional(oneOf((modes ?? [undefined]) as readonly string[])),
  name: defaulted(nameSchema(), id),
  onFinish: optional(callback()),
  onError: defaulted(callback(), logError),
  now: defaulted(callback(), wallTime),
});
