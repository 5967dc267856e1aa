import { callback, object } from '../schema.js';
import { outliveErrors, type ErrorEvents } from './client-errors.js';
import { entryIn, statementsFor, type SqlStoreOptions } from './sql.js';
import { firstVersion, type Store } from './store.js';

/** A `Pool` of `pg`, or any client with the same `query`. */
export interface PostgresPool extends ErrorEvents {
  /** Runs one statement. */
  query(sql: string, values: unknown[]): Promise<{ rows: unknown[]; rowCount: number | null }>;
}

const NO_SUCH_TABLE = '42P01';
/** What another process's `create table` at the same instant causes. */
const EXISTS = ['23505', '42P07', '42710'];

const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code);

/**
 * A store in a table of PostgreSQL, for any number of machines.
 *
 * @example
 * ```ts
 * import { postgresStore, type PostgresPool } from '@recreo/core/stores';
 *
 * declare const pool: PostgresPool; // new pg.Pool()
 * const store = postgresStore(pool, { table: 'games' });
 * ```
 */
export function postgresStore(pool: PostgresPool, options: SqlStoreOptions = {}): Store {
  object({ query: callback() })(pool, 'invalid-argument', 'pool');
  const sql = statementsFor(options);
  outliveErrors(pool);

  /** The table is created only once it is missed, so a role that may not create one can use yours. */
  async function query(text: string, ...values: unknown[]): ReturnType<PostgresPool['query']> {
    try {
      return await pool.query(text, values);
    } catch (error) {
      if (codeOf(error) !== NO_SUCH_TABLE) throw error;
    }
    await pool.query(sql.create, []).catch((error: unknown) => {
      if (!EXISTS.includes(codeOf(error))) throw error;
    });
    return pool.query(text, values);
  }

  const changes = async (text: string, ...values: unknown[]): Promise<boolean> =>
    (await query(text, ...values)).rowCount === 1;

  return {
    read: async (key) => entryIn((await query(sql.read, key)).rows[0]),
    write: (key, text, version) =>
      version === null
        ? changes(sql.insert, key, text, firstVersion())
        : changes(sql.update, text, key, version),
    delete: (key, version) => changes(sql.delete, key, version),
  };
}
