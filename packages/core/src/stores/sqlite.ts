import { callback, object } from '../schema.js';
import { systemClock, wait } from '../system.js';
import { entryIn, statementsFor, type SqlStoreOptions } from './sql.js';
import { firstVersion, type Store } from './store.js';
import { TIMEOUT_MS } from './turns.js';

/** A prepared statement of a {@link SqliteDatabase}. */
export interface SqliteStatement {
  /** Gives the first row. */
  get(...values: (string | number)[]): unknown;
  /** Says how many rows it changed. */
  run(...values: (string | number)[]): { changes: number | bigint };
}

/** An open database of `libsql`, `better-sqlite3` or `node:sqlite`. */
export interface SqliteDatabase {
  /** Runs statements that have no parameters. */
  exec(sql: string): unknown;
  /** Compiles a statement. */
  prepare(sql: string): SqliteStatement;
}

const RETRY_MS = 5;

const isLocked = (error: unknown): boolean => /database is locked/.test(String(error));

/**
 * A store in a table of SQLite, for the processes of one machine. It waits for another's lock
 * without blocking this one.
 *
 * @example
 * ```ts
 * import { sqliteStore, type SqliteDatabase } from '@recreo/core/stores';
 *
 * declare const database: SqliteDatabase; // new Database('games.sqlite')
 * const store = sqliteStore(database, { table: 'games' });
 * ```
 */
export function sqliteStore(database: SqliteDatabase, options: SqlStoreOptions = {}): Store {
  object({ exec: callback(), prepare: callback() })(database, 'invalid-argument', 'database');
  const sql = statementsFor(options);
  const prepared = new Map<string, SqliteStatement>();

  function statement(text: string): SqliteStatement {
    if (prepared.size === 0) database.exec(sql.create);
    const known = prepared.get(text) ?? database.prepare(text.replace(/\$\d/g, '?'));
    prepared.set(text, known);
    return known;
  }

  async function whenFree<Value>(run: () => Value): Promise<Value> {
    const until = systemClock.now() + TIMEOUT_MS;
    for (;;) {
      try {
        return run();
      } catch (error) {
        // libsql resets a failed statement only by running it again. One that was dropped instead would
        // keep its connection's next lock, and so shut out every other process.
        if (!isLocked(error)) prepared.clear();
        if (!isLocked(error) || systemClock.now() + RETRY_MS > until) throw error;
      }
      await wait(RETRY_MS);
    }
  }

  /** The lock is taken first, since in libsql a write that fails for it keeps its connection from committing. */
  const change = (text: string, ...values: (string | number)[]): Promise<boolean> =>
    whenFree(() => {
      const ready = statement(text);
      database.exec('begin immediate');
      try {
        const { changes } = ready.run(...values);
        database.exec('commit');
        return Number(changes) === 1;
      } catch (error) {
        try {
          database.exec('rollback');
        } catch {
          // Some errors, such as a full disk, have rolled it back already.
        }
        throw error;
      }
    });

  let isReadCutShort = false;
  function read(key: string): unknown {
    const ready = statement(sql.read);
    // Until it is reset, libsql's statement keeps the key of the read that failed, and gives that row.
    if (isReadCutShort) ready.get(key);
    isReadCutShort = true;
    const row = ready.get(key);
    isReadCutShort = false;
    return row;
  }

  return {
    read: (key) => whenFree(() => entryIn(read(key))),
    write: (key, text, version) =>
      version === null
        ? change(sql.insert, key, text, firstVersion())
        : change(sql.update, text, key, version),
    delete: (key, version) => change(sql.delete, key, version),
  };
}
