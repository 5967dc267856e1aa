import { digest } from '../digest.js';
import { ensuring, refuseNewer } from '../field-error.js';
import {
  boolean,
  list,
  nullable,
  object,
  oneOf,
  satisfying,
  integer,
  type Schema,
} from '../schema.js';
import { bestStreakIn, outcomesIn, streakOn, type Outcome } from './streaks.js';

/** Ten games a day for over 25 years. */
export const MAX_RECORDS = 100_000;
/** A record's `tries` for a win that has no bar in the chart. It follows the last of the grades. */
export const NO_BAR = 1002;

/** One finished game. */
export interface WordleRecord {
  /** A daily puzzle's number, or an id for a free game: 1 to 32 of a–z and 0–9. */
  readonly puzzle: number | string;
  /** Whether the answer was found. */
  readonly won: boolean;
  /** In Wordle, the rows played, of which only a loss can have none. In another puzzle, its bar in the chart. */
  readonly tries: number;
}

/** A player's finished games, as JSON. It holds games, not totals, so that two can be merged. */
export interface Statistics {
  /** The version of this layout. */
  readonly format: 1;
  /** Up to 100,000, one for each puzzle. */
  readonly records: readonly WordleRecord[];
}

/** What a statistics screen shows. */
export interface StatisticsSummary {
  /** The finished games. */
  readonly played: number;
  /** How many of them were won. */
  readonly won: number;
  /** The wins in a row, up to now. */
  readonly streak: number;
  /** The most wins in a row, ever. */
  readonly bestStreak: number;
  /**
   * The chart: how many games had each grade, from the puzzle's `firstGrade`. In Wordle,
   * `tries[n - 1]` is the number of games won in n tries.
   */
  readonly tries: readonly number[];
}

/** The statistics of someone who has not played. */
export const noStatistics: Statistics = { format: 1, records: [] };

const isPuzzle = (value: unknown): boolean =>
  typeof value === 'string' ? /^[a-z\d]{1,32}$/.test(value) : Number.isSafeInteger(value);

function recordSchema(): Schema<WordleRecord> {
  const fields = object({
    puzzle: satisfying<number | string>('an integer, or 1 to 32 of a-z and 0-9', isPuzzle),
    won: boolean(),
    tries: integer(0, NO_BAR),
  });
  return (value, code, field) => {
    const record = fields(value, code, field);
    ensuring(code, field)(record.tries > 0 || !record.won, 'tries', '1 or more in a win', 0);
    return record;
  };
}

/**
 * Checks statistics that come from outside.
 *
 * @throws {@link RecreoError} with the code `invalid-statistics` or `newer-format`.
 * @example
 * ```ts
 * import { parseStatistics } from '@recreo/core';
 *
 * const statistics = parseStatistics(JSON.parse('{ "format": 1, "records": [] }'));
 * ```
 */
export function parseStatistics(json: unknown): Statistics {
  refuseNewer(json, 1, 'statistics');
  const schema = object({ format: oneOf([1]), records: list(recordSchema(), 0, MAX_RECORDS) });
  const { records } = schema(json, 'invalid-statistics', 'statistics');
  return { format: 1, records: oncePerPuzzle(records, (first) => first) };
}

/** One record for each puzzle, in the place of its first. */
function oncePerPuzzle(
  records: readonly WordleRecord[],
  choose: (first: WordleRecord, later: WordleRecord) => WordleRecord,
): WordleRecord[] {
  const kept = new Map<WordleRecord['puzzle'], WordleRecord>();
  for (const record of records) {
    kept.set(record.puzzle, choose(kept.get(record.puzzle) ?? record, record));
  }
  return [...kept.values()];
}

/** Whoever plays a puzzle again knows its answer, so the worse result is taken to be their first. */
function worse(a: WordleRecord, b: WordleRecord): WordleRecord {
  if (a.won !== b.won) return a.won ? b : a;
  return b.tries > a.tries ? b : a;
}

/**
 * Records have no dates, and a streak in free play depends on their order. So both devices must
 * pick the same history to go first: the longer, which may already include the other.
 */
function goesFirst({ records: a }: Statistics, { records: b }: Statistics): boolean {
  const order = (records: readonly WordleRecord[]) => digest(records.map(({ puzzle }) => puzzle));
  return a.length === b.length ? order(a) <= order(b) : a.length > b.length;
}

/**
 * Joins the statistics of two devices, with the same result on either. Where both have a puzzle,
 * the worse result stands. It gives `own` itself if nothing changes.
 *
 * @throws {@link RecreoError} with the code `invalid-statistics` past 100,000 games.
 * @example
 * ```ts
 * import { mergeStatistics, noStatistics, recordGame } from '@recreo/core';
 *
 * const phone = recordGame(noStatistics, { puzzle: 212, won: true, tries: 3 });
 * mergeStatistics(noStatistics, phone).records.length; // 1
 * ```
 */
export function mergeStatistics(own: Statistics, other: Statistics): Statistics {
  const [first, second] = goesFirst(own, other) ? [own, other] : [other, own];
  const records = oncePerPuzzle([...first.records, ...second.records], worse);
  const ensure = ensuring('invalid-statistics', 'statistics');
  ensure(records.length <= MAX_RECORDS, 'records', `at most ${MAX_RECORDS}`, records.length);
  return digest(records) === digest(own.records) ? own : { format: 1, records };
}

/**
 * Adds a finished game. A puzzle counts once, with its first result. Past 100,000 games, the
 * oldest makes room.
 *
 * @example
 * ```ts
 * import { noStatistics, recordGame } from '@recreo/core';
 *
 * const statistics = recordGame(noStatistics, { puzzle: 212, won: true, tries: 3 });
 * ```
 */
export function recordGame(statistics: Statistics, record: WordleRecord): Statistics {
  const added = recordSchema()(record, 'invalid-argument', 'record');
  if (statistics.records.some(({ puzzle }) => puzzle === added.puzzle)) return statistics;
  return { format: 1, records: [...statistics.records, added].slice(-MAX_RECORDS) };
}

const todaySchema = (): Schema<number | null> =>
  nullable(satisfying("today's number, as `dayNumber` gives it", Number.isSafeInteger));

/**
 * Totals and streaks, for the daily puzzles or for free play. A daily streak is a run of puzzles
 * with consecutive numbers, whenever they were played.
 *
 * @param today - Today's puzzle, for `daily`. A streak that skipped yesterday is over, and a later
 * puzzle, played under a wrong clock, neither ends nor prolongs it. `null` is for puzzles whose
 * numbers are not days.
 * @throws {@link RecreoError} if `daily` comes without `today`.
 * @example
 * ```ts
 * import { noStatistics, recordGame, summarize } from '@recreo/core';
 *
 * const statistics = recordGame(noStatistics, { puzzle: 10, won: true, tries: 3 });
 * summarize(statistics, 'daily', 11).streak; // 1
 * ```
 */
export function summarize(
  statistics: Statistics,
  kind: 'daily' | 'free',
  today: number | null,
): StatisticsSummary;
/** Totals and streaks of free play, which has no days. */
export function summarize(statistics: Statistics, kind: 'free'): StatisticsSummary;
export function summarize(
  statistics: Statistics,
  kind: 'daily' | 'free',
  today?: number | null,
): StatisticsSummary {
  const day = kind === 'daily' ? todaySchema()(today, 'invalid-argument', 'today') : null;
  const games = statistics.records.filter(
    ({ puzzle }) => (typeof puzzle === 'number') === (kind === 'daily'),
  );
  const outcomes = new Map<number, Outcome>(
    games.map(({ puzzle, won }, index) => [
      typeof puzzle === 'number' ? puzzle : index,
      won ? 'won' : 'lost',
    ]),
  );
  const last = [...outcomes.keys()].reduce((most, turn) => Math.max(most, turn), -Infinity);
  const wins = games.filter(({ won }) => won);
  const tries: number[] = [];
  for (const win of wins) tries[win.tries - 1] = (tries[win.tries - 1] ?? 0) + 1;
  return {
    played: games.length,
    won: wins.length,
    streak: streakOn(day ?? last, outcomesIn(outcomes)),
    bestStreak: bestStreakIn(outcomes.keys(), outcomesIn(outcomes)),
    tries: Array.from(tries, (count: number | undefined) => count ?? 0),
  };
}
