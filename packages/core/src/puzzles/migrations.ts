// Format 1 of a player had each game as a line of text: the latest in the record, and the others in
// pages of 32 days. A record is converted as it is read. The pages stay as they are, as a shelf.
import { RecreoError } from '../error.js';
import {
  list,
  nullable,
  object,
  oneOf,
  optional,
  satisfying,
  string,
  integer,
  type Schema,
} from '../schema.js';
import { recordsIn, type Records } from '../stores/records.js';
import type { Store } from '../stores/store.js';
import type { Games } from './games.js';
import { summarySchema } from './parse.js';
import {
  daysFrom,
  newPlayer,
  withOutcome,
  type PlayedGame,
  type Player,
  type Shelf,
} from './player.js';
import type { PuzzleName } from './protocol.js';
import type { StatisticsSummary } from './statistics.js';

const DAYS_PER_PAGE = 32;

type Lines = readonly (readonly [day: number, line: string])[];

export interface PlayerOfFormat1 {
  readonly format: 1;
  readonly seq: number;
  readonly mode?: string | undefined;
  /** A page may have an older copy of one of these. */
  readonly recent: Lines;
  readonly filed: { readonly from: number; readonly to: number } | null;
  readonly daily: StatisticsSummary;
  readonly free: StatisticsSummary;
  readonly freeGame: { readonly number: number; readonly line: string } | null;
  readonly guests: readonly string[];
  readonly takenBy?: string | undefined;
}

const isDayAndLine = (value: unknown): boolean =>
  Array.isArray(value) && Number.isSafeInteger(value[0]) && typeof value[1] === 'string';

const linesSchema = (): Schema<Lines> =>
  satisfying(
    'a list of days and games',
    (value) => Array.isArray(value) && value.every(isDayAndLine),
  );

export const format1Schema = (): Schema<PlayerOfFormat1> =>
  object<PlayerOfFormat1>({
    format: oneOf([1]),
    seq: integer(),
    mode: optional(string()),
    recent: linesSchema(),
    filed: nullable(object({ from: integer(), to: integer() })),
    daily: summarySchema(),
    free: summarySchema(),
    freeGame: nullable(object({ number: integer(), line: string(1, Infinity) })),
    guests: list(string(), 0, Infinity),
    takenBy: optional(string(1, Infinity)),
  });

export class Format1 {
  private readonly pages: Records<{ readonly games: Lines }>;

  constructor(
    store: Store,
    private readonly name: string,
    private readonly games: Games,
  ) {
    this.pages = recordsIn(store, 1, object({ games: linesSchema() }));
  }

  async player(playerKey: string, old: PlayerOfFormat1): Promise<Player> {
    const { seq, mode, recent, filed, daily, free, freeGame, guests, takenBy } = old;
    const shelves = filed ? [{ id: playerKey, ...filed, isPaged: true as const }] : [];
    const pages = await Promise.all(
      shelves.flatMap((shelf) => this.keysOf(shelf)).map((key) => this.pages.read(key)),
    );
    // A page may also have a copy of a day that the record never dropped, and then the record has it too.
    const lines = new Map([...pages.flatMap((page) => page?.games ?? []), ...recent]);
    const played = [...lines].map(([day, line]) => this.game(day, line));
    const player = played.reduce(
      (all, { puzzle, outcome }) => ({ ...all, ...withOutcome(all, puzzle as number, outcome) }),
      newPlayer(playerKey),
    );
    const games = [
      ...played.filter(({ puzzle }) => recent.some(([day]) => day === puzzle)),
      ...(freeGame ? [this.game(`free-${freeGame.number}`, freeGame.line)] : []),
    ];
    const { played: count, won, bestStreak, tries } = daily;
    const totals = { daily: { played: count, won, bestStreak, tries }, free };
    return {
      ...player,
      ...totals,
      seq,
      mode,
      freeGames: freeGame?.number ?? 0,
      games,
      shelves,
      guests,
      takenBy,
    };
  }

  async gameOn({ id }: Shelf, day: number): Promise<PlayedGame | undefined> {
    const page = await this.pages.read(this.keyOf(id, Math.floor(day / DAYS_PER_PAGE)));
    const [, line] = page?.games.find(([each]) => each === day) ?? [];
    return line === undefined ? undefined : this.game(day, line);
  }

  keysOf({ id, from, to }: Shelf): string[] {
    const pages = daysFrom(Math.floor(from / DAYS_PER_PAGE), Math.floor(to / DAYS_PER_PAGE));
    return pages.map((page) => this.keyOf(id, page));
  }

  private keyOf(playerKey: string, page: number): string {
    return `${this.name}:days:${page}:${playerKey}`;
  }

  private game(puzzle: PuzzleName, line: string): PlayedGame {
    const game = this.games.puzzle.fromFormat1?.(line);
    if (!game)
      throw new RecreoError('invalid-save', `"${this.name}" holds the players of another puzzle.`);
    const idle = { seed: '', clue: null, seq: 1, startedAt: null, dueAt: null, now: 0 };
    return this.games.judged({ puzzle, ...idle, ...game, outcome: 'unfinished', grade: null });
  }
}
