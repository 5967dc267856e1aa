import {
  anything,
  callback,
  defaulted,
  isRecord,
  list,
  oneOf,
  optional,
  satisfying,
  strictObject,
  text,
} from '../../schema.js';
import type { Solver, SolverOptions } from '../../solver/types.js';
import { logError, wallTime } from '../../system.js';
import type { CalendarDay } from '../../word-list/calendar.js';
import { DEFAULT_EPOCH } from '../../wordle/days.js';
import { MODES, wordleSetup, type WordleSetup } from '../../wordle/options.js';
import type { WordleMode, WordleOptions, WordleWords } from '../../wordle/types.js';
import { storeSchema } from '../records.js';
import type { Store } from '../store.js';

/**
 * What a server's own function may give: a value or none, now or later.
 *
 * @inline
 */
type Lookup<Value> = Value | null | undefined | PromiseLike<Value | null | undefined>;

/** What else {@link WordleHandlerOptions.mayOpen} may want to know. */
export interface MayOpenContext {
  /** The day's date, as `YYYY-MM-DD`. */
  readonly date: string;
  /** Today's number, so that `today - day` is the puzzle's age. */
  readonly today: number;
  /** The request that asks for it. */
  readonly request: Request;
}

/** The options of {@link wordleHandler}. `attempts`, `accents` and `alphabet` are as in `wordle`. */
export interface WordleHandlerOptions extends Pick<
  WordleOptions,
  'attempts' | 'accents' | 'alphabet'
> {
  /** The answers and the dictionary. Its `clues` are shown once a game is over. */
  readonly words: WordleWords;
  /** Where the players' games are kept. */
  readonly store: Store;
  /** The id of whoever is logged in. Without one, a reader is a guest, known by a cookie. */
  readonly player?: ((request: Request) => Lookup<string | number | bigint>) | undefined;
  /** The editor's words by date: the `days` of `parseCalendar`, or a function that looks one up. */
  readonly calendar?:
    Readonly<Record<string, CalendarDay>> | ((date: string) => Lookup<CalendarDay>) | undefined;
  /** Shuffles the days that the calendar leaves open. The default is random, and kept in the store. */
  readonly secret?: string | undefined;
  /** Where the day changes at midnight, such as `Europe/Madrid`. The default is `UTC`. */
  readonly timeZone?: string | undefined;
  /** The date of day 0. The default is `2026-01-01`. */
  readonly epoch?: string | undefined;
  /**
   * Whether a player may begin a past day. It gets their id as a text, even if `player` gave a
   * number, or `null` for a guest. The default is that all may.
   */
  readonly mayOpen?:
    ((player: string | null, day: number, context: MayOpenContext) => Lookup<boolean>) | undefined;
  /** The mode of every game. Without it, each player chooses. */
  readonly mode?: WordleMode | undefined;
  /** `createSolver`, to offer a review of finished games. It is called once for each mode. */
  readonly coach?: ((options: SolverOptions) => Solver) | undefined;
  /** Other origins whose pages may play, such as `https://www.example.com`. */
  readonly origins?: readonly string[] | undefined;
  /** Keeps the keys and the cookie apart from another game's. The default is `wordle`. */
  readonly name?: string | undefined;
  /** The time, in milliseconds since 1970. The default is `Date.now`. */
  readonly now?: (() => number) | undefined;
  /** Hears of the failures whose cause a response leaves out. The default is `console.error`. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

type Given = WordleHandlerOptions;
type Defaulted = 'timeZone' | 'epoch' | 'origins' | 'name' | 'now' | 'onError';

/** Checked options. */
export type HandlerSetup = Given & { readonly [Name in Defaulted]-?: NonNullable<Given[Name]> } & {
  readonly game: WordleSetup;
};

const matching = (expected: string, pattern: RegExp) =>
  satisfying<string>(expected, (value) => typeof value === 'string' && pattern.test(value));

/** A map or a promise has no fields, so it would pass for a calendar with no days. */
const isCalendar = (value: unknown): boolean =>
  typeof value === 'function' ||
  (isRecord(value) && !(Symbol.iterator in value) && !('then' in value));

const optionsSchema = () =>
  strictObject({
    // `wordleSetup` checks these four.
    words: anything,
    attempts: anything,
    accents: anything,
    alphabet: anything,
    store: storeSchema,
    player: optional(callback()),
    calendar: optional(satisfying('the days of a calendar, or a function', isCalendar)),
    secret: optional(text(16, 10_000)),
    timeZone: defaulted(text(), 'UTC'),
    epoch: defaulted(text(), DEFAULT_EPOCH),
    mayOpen: optional(callback()),
    mode: optional(oneOf(MODES)),
    coach: optional(callback()),
    origins: defaulted(
      list(matching('an origin, with no path', /^[a-z][a-z\d+.-]*:\/\/[^\s/*A-Z]+$/), 0, 1000),
      [],
    ),
    name: defaulted(matching('1 to 40 of a-z, 0-9 and -', /^[a-z\d-]{1,40}$/), 'wordle'),
    now: defaulted(callback(), wallTime),
    onError: defaulted(callback(), logError),
  });

export function handlerSetup(options: WordleHandlerOptions): HandlerSetup {
  const checked = optionsSchema()(options, 'invalid-options', 'options');
  const { words, attempts, accents, alphabet } = options;
  const game = wordleSetup({ words, attempts, accents, alphabet, clueAt: 'end' });
  return { ...checked, game } as HandlerSetup;
}
