// A day's totals are spread over several keys, so that no key is written by every player. A game is
// counted after its move is stored, by the one call that made that move. So a crash may miss it, and
// nothing counts it twice.
import { hash } from '../digest.js';
import { isRecord, list, object, oneOf, satisfying, string, integer } from '../schema.js';
import { recordsIn, type Records } from '../stores/records.js';
import type { Store } from '../stores/store.js';
import { daysFrom, type PlayedGame } from './player.js';
import type { PuzzleTotals } from './protocol.js';

const FORMAT = 1;
/** Part of the stored format. */
const SHARDS = 16;
const MAX_IDS = 32;

/** A share of a day's totals. Taking a game back may leave one below zero. */
interface Shard extends PuzzleTotals {
  readonly format: typeof FORMAT;
  readonly writes: number;
  /** The latest writes, by which one that seemed to fail is recognised. */
  readonly ids: readonly string[];
}

interface Batch {
  counts: PuzzleTotals;
  readonly written: Promise<void>;
}

type DailyGame = PlayedGame & { readonly puzzle: number };

const NONE: PuzzleTotals = { started: 0, finished: 0, won: 0, grades: {} };

function sum(a: PuzzleTotals, b: PuzzleTotals): PuzzleTotals {
  const grades = { ...a.grades };
  for (const [grade, count] of Object.entries(b.grades))
    grades[Number(grade)] = (grades[Number(grade)] ?? 0) + count;
  return {
    started: a.started + b.started,
    finished: a.finished + b.finished,
    won: a.won + b.won,
    grades,
  };
}

/** @param started - What to add to the games begun, and `finished` to those over: 1, 0 or −1. */
const countsOf = (
  { outcome, grade }: PlayedGame,
  started: number,
  finished: number,
): PuzzleTotals => ({
  started,
  finished,
  won: outcome === 'won' ? finished : 0,
  grades: grade === null || finished === 0 ? {} : { [grade]: finished },
});

export class Totals {
  private readonly shards: Records<Shard>;
  private readonly waiting = new Map<number, Batch>();
  private lastWrite = Promise.resolve();

  constructor(
    store: Store,
    private readonly name: string,
  ) {
    const count = integer(Number.MIN_SAFE_INTEGER);
    const grades = satisfying<Shard['grades']>(
      'counts by grade',
      (value) => isRecord(value) && Object.values(value).every(Number.isSafeInteger),
    );
    this.shards = recordsIn(
      store,
      FORMAT,
      object<Shard>({
        format: oneOf([FORMAT]),
        started: count,
        finished: count,
        won: count,
        grades,
        writes: integer(),
        ids: list(string(), 0, MAX_IDS),
      }),
    );
  }

  async on(day: number): Promise<PuzzleTotals> {
    const shards = await Promise.all(
      daysFrom(0, SHARDS - 1).map((shard) => this.shards.read(this.keyOf(day, shard))),
    );
    const { started, finished, won, grades } = shards.reduce<PuzzleTotals>(
      (all, shard) => sum(all, shard ?? NONE),
      NONE,
    );
    return {
      // Where a start was missed and its end was not, that player had still started.
      started: Math.max(started, finished, won, 0),
      finished: Math.max(finished, won, 0),
      won: Math.max(won, 0),
      grades: Object.fromEntries(Object.entries(grades).filter(([, count]) => count > 0)),
    };
  }

  /** Counts what the call with the mark `by` did to a game. Counts that wait for a write share the next. */
  count(game: DailyGame, by: string): Promise<void> {
    const day = game.puzzle;
    const counts = countsOf(game, Number(game.begunBy === by), Number(game.finishedBy === by));
    const next = this.waiting.get(day);
    if (next) {
      next.counts = sum(next.counts, counts);
      return next.written;
    }
    const written = this.lastWrite.then(() => {
      this.waiting.delete(day);
      return this.add(by, day, by, batch.counts);
    });
    const batch: Batch = { counts, written };
    this.waiting.set(day, batch);
    this.lastWrite = written.catch(() => undefined);
    return written;
  }

  /** For a guest's game on a day that turns out to be the account's too. */
  async takeBack(playerKey: string, game: DailyGame): Promise<void> {
    if (game.begunBy)
      await this.add(
        playerKey,
        game.puzzle,
        `-${game.begunBy}`,
        countsOf(game, -1, game.finishedBy ? -1 : 0),
      );
  }

  /** @param spread - Any string. It chooses the shard. */
  private add(spread: string, day: number, id: string, counts: PuzzleTotals): Promise<void> {
    let triedAt = Infinity;
    return this.shards.change(
      this.keyOf(day, ((hash(spread)[0] ?? 0) >>> 0) % SHARDS),
      (stored) => {
        const { writes = 0, ids = [] } = stored ?? {};
        // After this many writes by others, nothing tells whether the last try landed.
        if (ids.includes(id) || writes - triedAt > MAX_IDS) return { answer: undefined };
        triedAt = writes;
        const latest = [id, ...ids].slice(0, MAX_IDS);
        return {
          answer: undefined,
          write: {
            format: FORMAT,
            ...sum(stored ?? NONE, counts),
            writes: writes + 1,
            ids: latest,
          },
        };
      },
    );
  }

  private keyOf(day: number, shard: number): string {
    return `${this.name}:totals:${day}:${shard}`;
  }
}
