import { sql } from 'kysely';
import { isDeepStrictEqual } from 'node:util';
import { ABSENCE_MS } from '../../limits.js';
import type { Person } from '../../protocol.js';
import type { Database } from '../database/database.js';
import type { Holder } from './roster.js';
import type { Table } from './table.js';

/** When each seat's holder was last seen, by table and player. */
export type Sightings = (table: Table, player: string) => number | null;

/** A sighting this recent is not written again. It is well under the time to be shown as away. */
const FRESH_MS = 3000;

const keyOf = (table: string, player: string): string => `${table} ${player}`;

function seatsAt(database: Database, tables: readonly Table[]) {
  const ids = tables.map(({ row }) => row.id);
  return database.db
    .selectFrom('seats')
    .innerJoin('users', 'users.id', 'seats.userId')
    .leftJoin('ratings', 'ratings.userId', 'seats.userId')
    .leftJoin('results', (join) =>
      join
        .onRef('results.tableId', '=', 'seats.tableId')
        .onRef('results.userId', '=', 'seats.userId'),
    )
    .leftJoin('tables as rematch', (join) =>
      join.onRef('rematch.rematchOf', '=', 'seats.tableId').on('rematch.status', '=', 'lobby'),
    )
    .leftJoin('seats as kept', (join) =>
      join.onRef('kept.tableId', '=', 'rematch.id').onRef('kept.userId', '=', 'seats.userId'),
    )
    .select(['seats.tableId', 'seats.userId', 'seats.player', 'seats.seenAt', 'seats.nickname'])
    .select(['name', 'image', 'isAnonymous', 'isPublic', 'ratingChange', 'kept.tableId as kept'])
    .where(database.isAmong(sql.ref('seats.tableId'), ids))
    .execute();
}

type Seat = Awaited<ReturnType<typeof seatsAt>>[number];

/** A nickname stands for the whole person, so that a class learns nothing of a pupil's account. */
const personAt = ({ nickname, name, image, isAnonymous }: Seat): Person =>
  nickname === null
    ? { name, photo: image, guest: Boolean(isAnonymous) }
    : { name: nickname, photo: null, guest: false };

const holderOf = (seat: Seat, now: number): Holder => ({
  userId: seat.userId,
  profile: {
    ...personAt(seat),
    ratingChange: seat.ratingChange,
    away: now - seat.seenAt > ABSENCE_MS.shown,
    deleted: false,
  },
  isRatingPublic: seat.isPublic === 1,
  hasRematchSeat: seat.kept !== null,
});

/**
 * Who is at the tables. It goes through the database, since a player may be connected to any
 * process, and takes one query however many tables there are.
 */
export class RollCall {
  private calls = 0;
  private readonly latestCall = new WeakMap<Table, number>();
  private readonly afterMoves = new WeakMap<Table, { seq: number; call: Promise<unknown> }>();

  constructor(private readonly database: Database) {}

  /** Notes that the players connected to these tables are there. */
  async markSeen(tables: readonly Table[]): Promise<void> {
    const { database } = this;
    const ids = tables.map(({ row }) => row.id);
    const here = tables.flatMap(({ row, watchers }) =>
      [...watchers].map(({ player }) => keyOf(row.id, player)),
    );
    if (here.length === 0) return;
    await database.db
      .updateTable('seats')
      .set({ seenAt: database.now() })
      .where(database.isAmong(sql.ref('tableId'), ids))
      .where(database.isAmong(sql`("tableId" || ' ' || player)`, here))
      .where('seenAt', '<', database.now() - FRESH_MS)
      .execute();
  }

  /** Shows a player as away at once, where that costs them no seat. */
  async markGone({ row }: Table, player: string): Promise<void> {
    await this.database.db
      .updateTable('seats')
      .set({ seenAt: this.database.now() - ABSENCE_MS.shown - 1 })
      .where((where) => where.and({ tableId: row.id, player }))
      .execute();
  }

  /** Brings the tables' rosters up to date, and tells the watchers of those that have changed. */
  async call(tables: readonly Table[]): Promise<Sightings> {
    const number = ++this.calls;
    // Whoever joins after the query has no seat in its answer, and must not pass for deleted.
    const seated = new Map(tables.map((table) => [table, table.view.players]));
    const rows = tables.length > 0 ? await seatsAt(this.database, tables) : [];
    const seats = new Map(rows.map((seat) => [keyOf(seat.tableId, seat.player), seat]));
    const now = this.database.now();

    for (const [table, players] of seated) {
      if (number < (this.latestCall.get(table) ?? 0)) continue;
      this.latestCall.set(table, number);
      const roster = new Map<string, Holder | null>();
      for (const { id } of players) {
        const seat = seats.get(keyOf(table.row.id, id));
        if (table.isSeated(id)) roster.set(id, seat ? holderOf(seat, now) : null);
      }
      if (isDeepStrictEqual(roster, table.roster)) continue;
      table.roster = roster;
      for (const watcher of table.watchers) watcher.meet();
    }
    return (table, player) => seats.get(keyOf(table.row.id, player))?.seenAt ?? null;
  }

  /** One call for all who hear of the same move. */
  afterMove(table: Table): Promise<unknown> {
    const { seq } = table.position;
    const known = this.afterMoves.get(table);
    if (known?.seq === seq) return known.call;
    const call = this.call([table]);
    this.afterMoves.set(table, { seq, call });
    return call;
  }
}
