// A player's record, and the rules by which it changes. It has the game in play, so one write makes
// a move and counts it. Of each other day it has one character, so that streaks need no other key.
import type { Calls } from '../session/stored-move.js';
import type { Deal } from './define.js';
import type { PuzzleName, PuzzleStatistics } from './protocol.js';
import type { StatisticsSummary } from './statistics.js';
import { bestStreakIn, streakOn, streakThrough, type Outcome, type Outcomes } from './streaks.js';

export const FORMAT = 2;

/** A game keeps its own word, mode and rules, whatever becomes of the list and the options. */
export interface PlayedGame extends Deal<string | null>, Calls {
  readonly puzzle: PuzzleName;
  /** Its player's `seq` when it last changed, or 0 if it is not stored. */
  readonly seq: number;
  /** When its clock began, and when time alone next changes it, in milliseconds since 1970. */
  readonly startedAt: number | null;
  readonly dueAt: number | null;
  readonly now: number;
  readonly state: unknown;
  readonly outcome: Outcome;
  readonly grade: number | null;
  /** Marks of the calls that began and finished it. Only those calls count it in the day's totals. */
  readonly begunBy?: string | undefined;
  readonly finishedBy?: string | undefined;
}

/** Other keys that hold some of a player's days: a guest's that has logged in, or those of format 1. */
export interface Shelf {
  readonly id: string;
  readonly from: number;
  readonly to: number;
  /** A day that it holds and that the account did not take. */
  readonly without?: number | undefined;
  /** Whether its days are in the pages of format 1. */
  readonly isPaged?: true | undefined;
}

export interface Player {
  readonly format: typeof FORMAT;
  /** Grows with each change that the player could see. */
  readonly seq: number;
  readonly mode?: string | undefined;
  /** The day of the first of `marks`. */
  readonly firstDay: number;
  /** One of {@link MARKS} for each day up to the last that was begun. */
  readonly marks: string;
  /** Its `streak` depends on the day, so it is worked out when asked for. */
  readonly daily: Omit<StatisticsSummary, 'streak'>;
  readonly free: StatisticsSummary;
  /** The number of the latest free game. */
  readonly freeGames: number;
  /** That game, and the daily ones that are not filed, the last to change first. */
  readonly games: readonly PlayedGame[];
  /** Names the keys under which this player's games are filed, one for each day. */
  readonly shelf: string;
  readonly hasFiled: boolean;
  readonly shelves: readonly Shelf[];
  /** The latest guests that this account has claimed, for erasing. */
  readonly guestKeys: readonly string[];
  /** Digests of the latest guests whose games it has taken, so that none is counted twice. */
  readonly guests: readonly string[];
  /** The account that this guest now belongs to. The guest plays no more. */
  readonly takenBy?: string | undefined;
  /** Present from the start of an erasure, so that any later call can finish it. */
  readonly isErasing?: true | undefined;
}

const NOT_BEGUN = '.';
const MARKS: Readonly<Record<Outcome, string>> = { unfinished: '-', won: 'w', lost: 'l' };

const NO_GAMES = { played: 0, won: 0, bestStreak: 0, tries: [] };

export const newPlayer = (shelf: string): Player => ({
  format: FORMAT,
  seq: 0,
  firstDay: 0,
  marks: '',
  daily: NO_GAMES,
  free: { ...NO_GAMES, streak: 0 },
  freeGames: 0,
  games: [],
  shelf,
  hasFiled: false,
  shelves: [],
  guestKeys: [],
  guests: [],
});

type Days = Pick<Player, 'firstDay' | 'marks'>;

export const isDaily = (game: PlayedGame): game is PlayedGame & { puzzle: number } =>
  typeof game.puzzle === 'number';

export function outcomeOn({ firstDay, marks }: Days, day: number): Outcome | undefined {
  const mark = marks.charAt(day - firstDay);
  if (mark === MARKS.won) return 'won';
  if (mark === MARKS.lost) return 'lost';
  return mark === MARKS.unfinished ? 'unfinished' : undefined;
}

export const daysFrom = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const begunDays = (days: Days): number[] =>
  daysFrom(days.firstDay, days.firstDay + days.marks.length - 1).filter((day) =>
    outcomeOn(days, day),
  );

export function withOutcome(days: Days, day: number, outcome: Outcome): Days {
  const firstDay = days.marks === '' ? day : Math.min(days.firstDay, day);
  const marks = days.marks && NOT_BEGUN.repeat(days.firstDay - firstDay) + days.marks;
  const index = day - firstDay;
  return {
    firstDay,
    marks: marks.slice(0, index).padEnd(index, NOT_BEGUN) + MARKS[outcome] + marks.slice(index + 1),
  };
}

const outcomesOf = (days: Days): Outcomes => ({
  on: (day) => outcomeOn(days, day),
  winsUpTo(day) {
    if (outcomeOn(days, day) !== 'won') return 0;
    const index = day - days.firstDay;
    return index - days.marks.slice(0, index).search(/[^w]w*$/);
  },
});

export const bestStreakOf = (days: Days): number => bestStreakIn(begunDays(days), outcomesOf(days));

export function statisticsOf(player: Player, today: number): PuzzleStatistics {
  const { played, won, bestStreak, tries } = player.daily;
  const streak = streakOn(today, outcomesOf(player));
  return { daily: { played, won, streak, bestStreak, tries }, free: player.free };
}

/** One finished game, as totals. */
export function summaryOf({ outcome, grade }: PlayedGame, firstGrade: number): StatisticsSummary {
  const won = Number(outcome === 'won');
  const tries = grade === null ? [] : [...Array<number>(grade - firstGrade).fill(0), 1];
  return { played: 1, won, streak: won, bestStreak: won, tries };
}

/** Adds the counts of `other`, or with a `sign` of −1 takes them away. */
export function plus(
  counts: Player['daily'],
  other: Player['daily'],
  sign: 1 | -1 = 1,
): Player['daily'] {
  const tries = Array.from(
    { length: Math.max(counts.tries.length, other.tries.length) },
    (_, index) => (counts.tries[index] ?? 0) + sign * (other.tries[index] ?? 0),
  );
  return {
    played: counts.played + sign * other.played,
    won: counts.won + sign * other.won,
    bestStreak: counts.bestStreak,
    tries: tries.slice(0, tries.findLastIndex((count) => count > 0) + 1),
  };
}

/** The totals of some free games and then of others. */
export function inSequence(first: StatisticsSummary, then: StatisticsSummary): StatisticsSummary {
  const streak = then.streak + (then.streak === then.played ? first.streak : 0);
  return {
    ...plus(first, then),
    streak,
    bestStreak: Math.max(first.bestStreak, then.bestStreak, streak),
  };
}

export const freeGameOf = (player: Player): PlayedGame | undefined =>
  player.games.find((game) => !isDaily(game));

/** The free game that is under way, or else the next. */
export const currentFree = (player: Player): `free-${number}` =>
  `free-${player.freeGames + (freeGameOf(player)?.outcome === 'unfinished' ? 0 : 1)}`;

/** Puts a game in the place of none or of an unfinished one, and counts it if it is over. */
export function withGame(player: Player, changed: PlayedGame, firstGrade: number): Player {
  const seq = player.seq + 1;
  const game = { ...changed, seq };
  const summary = game.outcome === 'unfinished' ? undefined : summaryOf(game, firstGrade);
  if (!isDaily(game)) {
    return {
      ...player,
      seq,
      games: [game, ...player.games.filter(isDaily)],
      freeGames: Number(String(game.puzzle).slice('free-'.length)),
      free: summary ? inSequence(player.free, summary) : player.free,
    };
  }
  const games = [game, ...player.games.filter(({ puzzle }) => puzzle !== game.puzzle)];
  const days = withOutcome(player, game.puzzle, game.outcome);
  if (!summary) return { ...player, ...days, seq, games };
  const streak = streakThrough(game.puzzle, outcomesOf(days));
  const bestStreak = Math.max(player.daily.bestStreak, streak);
  return { ...player, ...days, seq, games, daily: { ...plus(player.daily, summary), bestStreak } };
}
