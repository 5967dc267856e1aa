import { ensuring, refuseNewer } from '../mistake.js';
import { flag, list, object, oneOf, satisfying, whole, type Schema } from '../schema.js';
import { MAX_ATTEMPTS } from './options.js';

/** Ten games a day for over 25 years. */
export const MAX_RECORDS = 100_000;

/** One finished Wordle. */
export interface WordleRecord {
  /** A daily puzzle's number, or an id for a free game: 1 to 32 of a–z and 0–9. */
  readonly puzzle: number | string;
  /** Whether the answer was found. */
  readonly won: boolean;
  /** The number of rows played. Only a game that was given up can have none. */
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
  /** `tries[n - 1]` is the number of games won in n tries. */
  readonly tries: readonly number[];
}

/** The statistics of someone who has not played. */
export const noStatistics: Statistics = { format: 1, records: [] };

const isPuzzle = (value: unknown): boolean =>
  typeof value === 'string' ? /^[a-z\d]{1,32}$/.test(value) : Number.isSafeInteger(value);

function recordSchema(): Schema<WordleRecord> {
  const fields = object({
    puzzle: satisfying<number | string>('a whole number, or 1 to 32 of a-z and 0-9', isPuzzle),
    won: flag(),
    tries: whole(0, MAX_ATTEMPTS),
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
 */
export function parseStatistics(json: unknown): Statistics {
  refuseNewer(json, 1, 'statistics');
  const schema = object({ format: oneOf([1]), records: list(recordSchema(), 0, MAX_RECORDS) });
  return mergeStatistics(noStatistics, schema(json, 'invalid-statistics', 'statistics'));
}

/** Joins the statistics of two devices. Where both have a puzzle, the first one's result stands. */
export function mergeStatistics(own: Statistics, other: Statistics): Statistics {
  const seen = new Set(own.records.map(({ puzzle }) => puzzle));
  const added = other.records.filter(({ puzzle }) => !seen.has(puzzle) && seen.add(puzzle));
  const ensure = ensuring('invalid-statistics', 'statistics');
  ensure(seen.size <= MAX_RECORDS, 'records', `at most ${MAX_RECORDS}`, seen.size);
  return added.length === 0 ? own : { format: 1, records: [...own.records, ...added] };
}

/** Adds a finished game. A puzzle counts once, with its first result. */
export function recordGame(statistics: Statistics, record: WordleRecord): Statistics {
  const records = [recordSchema()(record, 'invalid-argument', 'record')];
  return mergeStatistics(statistics, { format: 1, records });
}

/**
 * Totals and streaks, for the daily puzzles or for free play. A daily streak is a run of puzzles
 * with consecutive numbers, whenever they were played.
 *
 * @param today - Today's puzzle. With it, a streak that skipped yesterday is over.
 * @example
 * ```ts
 * import { noStatistics, recordGame, summarize } from '@recreo/core';
 *
 * const statistics = recordGame(noStatistics, { puzzle: 10, won: true, tries: 3 });
 * summarize(statistics, 'daily').streak; // 1
 * ```
 */
export function summarize(
  statistics: Statistics,
  kind: 'daily' | 'free',
  today?: number,
): StatisticsSummary {
  const games = statistics.records
    .filter(({ puzzle }) => (typeof puzzle === 'number') === (kind === 'daily'))
    .map(({ puzzle, won, tries }, index) => ({
      turn: typeof puzzle === 'number' ? puzzle : index,
      won,
      tries,
    }))
    .sort((a, b) => a.turn - b.turn);

  const tries: number[] = [];
  let [streak, bestStreak, last] = [0, 0, -Infinity];
  for (const game of games) {
    streak = game.won ? (game.turn === last + 1 ? streak : 0) + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    last = game.turn;
    if (game.won) tries[game.tries - 1] = (tries[game.tries - 1] ?? 0) + 1;
  }
  const hasLapsed = kind === 'daily' && today !== undefined && last < today - 1;
  return {
    played: games.length,
    won: games.filter(({ won }) => won).length,
    streak: hasLapsed ? 0 : streak,
    bestStreak,
    tries: Array.from(tries, (count: number | undefined) => count ?? 0),
  };
}
