import { sql, type RawBuilder } from 'kysely';
import type { Logger } from 'pino';
import { absentees, AWAY_MS } from './absentees.js';
import type { Hall } from './hall.js';
import { LEASE_MS } from './journal.js';
import { RULES_VERSION } from './rulebook.js';
import type { Table } from './table.js';

const QUIET_LEASE_MS = 60_000;

/** What keeps tables going when nobody moves, a process dies or a notification is lost. */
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
      for (const table of [...hall.tables.values()]) await this.tend(table);
    } catch (err) {
      this.workingSince = hall.database.now();
      this.log.warn({ err }, 'upkeep failed');
    }
  }

  private async keepOwn(): Promise<void> {
    const { database, tables } = this.hall;
    const ids = JSON.stringify([...tables.values()].filter(isLive).map(({ row }) => row.id));
    const own: RawBuilder<boolean> =
      database.engine === 'sqlite'
        ? sql`id in (select value from json_each(${ids}))`
        : sql`id in (select jsonb_array_elements_text(${ids}::jsonb))`;
    const heads = await database.db
      .selectFrom('tables')
      .select(['id', sql<number>`(select max(seq) from moves where "tableId" = id)`.as('seq')])
      .where(own)
      .execute();
    for (const { id, seq } of heads) {
      const table = tables.get(id);
      if (table && (seq > table.position.seq || table.now() >= (table.deadline ?? Infinity)))
        this.hall.refresh(id);
    }
    await database.db
      .updateTable('tables')
      .set({ checkAt: database.now() + LEASE_MS })
      .where(own)
      .where('checkAt', '<', database.now() + LEASE_MS / 2)
      .execute();
  }

  private async adoptLapsed(): Promise<void> {
    const { database } = this.hall;
    const lapsed = await database.db
      .selectFrom('tables')
      .select(['id', 'rulesVersion'])
      .where('checkAt', '<=', database.now())
      .orderBy('checkAt')
      .limit(200)
      .execute();
    for (const { id, rulesVersion } of lapsed) {
      const update = database.db.updateTable('tables').where('id', '=', id);
      if (rulesVersion < RULES_VERSION) {
        await update.set({ status: 'over', queue: null, checkAt: null }).execute();
        continue;
      }
      // Put off first, so that a table that cannot be read does not hold up the others.
      const checkAt = database.now() + QUIET_LEASE_MS;
      await update.set({ checkAt }).where('status', '!=', 'over').execute();
      await this.hall.open(id);
    }
  }

  private async tend(table: Table): Promise<void> {
    const away = table.view.phase === 'lobby' ? await this.callRoll(table) : () => false;
    for (const player of absentees(table, away)) await table.play(player, { type: 'leave' });
  }

  /** Presence goes through the database, since a player may be connected to any process. */
  private async callRoll(table: Table): Promise<(player: string) => boolean> {
    const { db } = this.hall.database;
    const now = this.hall.database.now();
    const here = [...table.watchers].map(({ player }) => player);
    const seated = table.view.players.map(({ id }) => id);
    if (here.length > 0) {
      const seats = db
        .updateTable('seats')
        .set({ seenAt: now })
        .where('tableId', '=', table.row.id);
      await seats
        .where('userId', 'in', here)
        .where('seenAt', '<', now - AWAY_MS / 3)
        .execute();
    }
    if (now - this.workingSince < AWAY_MS) return () => false;
    const present = await db
      .selectFrom('seats')
      .select('userId')
      .where('tableId', '=', table.row.id)
      .where('seenAt', '>', now - AWAY_MS)
      .execute();
    return (player) => seated.includes(player) && !present.some(({ userId }) => userId === player);
  }
}

const isLive = ({ view }: Table): boolean => view.phase !== 'over';
