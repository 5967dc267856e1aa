import { sql } from 'kysely';
import type { Logger } from 'pino';
import { abandonedAt, isSoloInPlay, movesForAbsent } from './absentees.js';
import type { Hall } from './hall.js';
import { LEASE_MS } from './journal.js';
import { kindOf } from './kinds.js';
import { RULES_VERSION } from './rulebook.js';
import type { Table } from './table.js';

const QUIET_LEASE_MS = 60_000;
const ADOPTED_A_ROUND = 200;

const isLive = ({ view }: Table): boolean => view.phase !== 'over' && view.players.length > 0;

/** A table with a lifetime can be changed after its end, and be deleted under its players. */
const mayChange = ({ row, view }: Table): boolean =>
  view.phase !== 'over' || kindOf(row).lifetimeMs !== undefined;

/** Where players wait for each other, or may ask for a rematch. */
const needsRollCall = (table: Table): boolean =>
  table.row.kind === 'solo'
    ? table.view.phase === 'lobby'
    : isLive(table) || table.watchers.size > 0;

/**
 * What keeps tables going when nobody moves, a process dies or a notification is lost. A round
 * takes the same few queries however many tables wait, and an empty room is never looked at.
 */
export class Upkeep {
  /** Nobody counts as away for a time in which they could not have been seen. */
  private workingSince: number;

  constructor(
    private readonly hall: Hall,
    private readonly log: Logger,
  ) {
    this.workingSince = hall.database.now();
  }

  async round(): Promise<void> {
    const { hall } = this;
    try {
      hall.dropIdle();
      await hall.database.readClock();
      await this.keepOwn();
      await this.adoptLapsed();
      await this.showOutAbsent();
    } catch (err) {
      this.workingSince = hall.database.now();
      this.log.warn({ err }, 'upkeep failed');
    }
  }

  /** Brings the tables in memory up to date with the database, and renews their leases. */
  private async keepOwn(): Promise<void> {
    const { database, tables } = this.hall;
    const kept = [...tables.values()].filter(mayChange);
    if (kept.length === 0) return;
    const among = (some: Table[]) =>
      database.isAmong(
        sql.ref('id'),
        some.map(({ row }) => row.id),
      );
    const heads = await database.db
      .selectFrom('tables')
      .select([
        'id',
        'code',
        sql<number>`(select max(seq) from moves where "tableId" = id)`.as('seq'),
      ])
      .where(among(kept))
      .execute();
    for (const { id, seq } of heads) {
      const table = tables.get(id);
      if (table && (seq > table.position.seq || table.isOverdue)) this.hall.refresh(id);
    }
    // A table that is gone, or whose class has gone on with its code.
    const codes = new Map(heads.map(({ id, code }) => [id, code]));
    for (const { row } of kept) if (codes.get(row.id) !== row.code) this.hall.forget(row.id);
    const checkAt = database.now() + LEASE_MS;
    await database.db
      .updateTable('tables')
      .set({ checkAt })
      .where(among(kept.filter(isLive)))
      .where(sql<boolean>`"checkAt" not between ${checkAt - LEASE_MS / 2} and ${checkAt}`)
      .execute();
  }

  /** Opens the unfinished tables whose lease has run out, as their process may have died. */
  private async adoptLapsed(): Promise<void> {
    const { database } = this.hall;
    const isLapsed = sql<boolean>`"checkAt" <= ${database.now()}`;
    const lapsed = database.db
      .selectFrom('tables')
      .select(['id', 'rulesVersion'])
      .where(isLapsed)
      .orderBy('checkAt')
      .limit(ADOPTED_A_ROUND);
    if (!(await lapsed.executeTakeFirst())) return;
    await database.db
      .updateTable('tables')
      .set({ checkAt: null, queue: null })
      .where(isLapsed)
      .where(sql<boolean>`not exists (select 1 from seats where "tableId" = tables.id)`)
      .execute();

    for (const { id, rulesVersion } of await lapsed.execute()) {
      const update = database.db.updateTable('tables').where('id', '=', id);
      if (rulesVersion < RULES_VERSION) {
        await update.set({ status: 'over', queue: null, checkAt: null }).execute();
        continue;
      }
      const putOff = (checkAt: number) =>
        update.set({ checkAt }).where('checkAt', 'is not', null).execute();
      // First, so that a table that cannot be read does not hold up the others.
      await putOff(database.now() + QUIET_LEASE_MS);
      const table = await this.hall.open(id);
      if (isSoloInPlay(table) && table.deadline === null) await putOff(abandonedAt(table));
    }
  }

  /** Notes who is connected, and makes the moves for those who have stayed away too long. */
  private async showOutAbsent(): Promise<void> {
    const { database, rollCall } = this.hall;
    const tables = [...this.hall.tables.values()];
    const called = tables.filter(needsRollCall);
    await rollCall.markSeen(called);
    const seenAt = await rollCall.call(called);
    const now = database.now();
    const moves = tables.flatMap((table) => {
      const unseenMs = (player: string): number =>
        table.roster.get(player) === null
          ? Infinity
          : now - Math.max(seenAt(table, player) ?? now, this.workingSince);
      return movesForAbsent(table, now, unseenMs).map((move) => ({ table, move }));
    });
    for (const { table, move } of moves) await table.play(...move);
  }
}
