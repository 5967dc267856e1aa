import { Kysely, PostgresDialect, sql, type Expression, type RawBuilder } from 'kysely';
import type { Logger } from 'pino';
import type { Config } from '../config.js';
import { migrate } from './migrate.js';
import { checkConnection, limitWaits, openPool } from './postgres.js';
import type { Db, Engine, Schema } from './schema.js';
import { sqliteDialect } from './sqlite.js';

const NOW = {
  sqlite: sql<{ now: number }>`select (julianday('now') - 2440587.5) * 86400000 as now`,
  postgres: sql<{
    now: number;
  }>`select extract(epoch from clock_timestamp())::float8 * 1000 as now`,
};

/** A slower answer says little about the time at which it was given. */
const PROMPT_MS = 50;

/** The database, and its clock: the one time on which all processes agree. */
export class Database {
  private offset: number | undefined;

  private constructor(
    readonly db: Db,
    readonly engine: Engine,
  ) {}

  static async open({ DATABASE_URL, DATA_DIR }: Config, log: Logger): Promise<Database> {
    const pool = DATABASE_URL ? openPool(DATABASE_URL, 10, log) : null;
    const dialect = pool ? new PostgresDialect({ pool }) : sqliteDialect(DATA_DIR);
    const database = new Database(new Kysely<Schema>({ dialect }), pool ? 'postgres' : 'sqlite');
    if (pool) await checkConnection(pool);
    await migrate(database.db, database.engine);
    if (pool) limitWaits(pool);
    await database.readClock();
    return database;
  }

  /** The database's time, carried on from the last reading by this process's monotonic clock. */
  now(): number {
    return Math.floor(performance.now() + (this.offset ?? 0));
  }

  /** A condition that is the same statement for any number of values. */
  isAmong(value: Expression<unknown>, values: readonly string[]): RawBuilder<boolean> {
    const json = JSON.stringify(values);
    return this.engine === 'sqlite'
      ? sql`${value} in (select value from json_each(${json}))`
      : sql`${value} = any(array(select jsonb_array_elements_text(${json}::jsonb)))`;
  }

  async readClock(): Promise<void> {
    const asked = performance.now();
    const [row] = (await NOW[this.engine].execute(this.db)).rows;
    const answered = performance.now();
    if (row && (this.offset === undefined || answered - asked < PROMPT_MS))
      this.offset = row.now - (asked + answered) / 2;
  }
}
