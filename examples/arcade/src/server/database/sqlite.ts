import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const KEPT_STATEMENTS = 200;
/** Long enough for a process that is being replaced to stop. */
const HANDOVER_MS = 5000;

/** SQLite can undo half a migration, though Kysely does not assume so. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function openIn(folder: string, name: string): Sqlite.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return new Sqlite(join(folder, name));
}

/**
 * libsql leaves running a prepared statement that has found the file locked, and from then on its
 * connection commits nothing and reports nothing. So the lock is taken and given back by `exec`,
 * which leaves nothing behind, and a prepared statement writes only while it is held.
 */
function statementsOf(file: Sqlite.Database): (text: string) => SqliteStatement {
  const begin = (): void => void file.exec('begin immediate');
  const commit = (): void => void file.exec('commit');
  // After some failures, such as a full disk, SQLite has already rolled back.
  const rollback = (): void => {
    if (file.inTransaction) file.exec('rollback');
  };
  const commands = new Map(Object.entries({ begin, commit, rollback }));

  function holdingLock<Value>(write: () => Value): Value {
    if (file.inTransaction) return write();
    begin();
    try {
      const value = write();
      commit();
      return value;
    } finally {
      rollback();
    }
  }

  return (text) => {
    const command = commands.get(text);
    if (command) {
      const run = (): { changes: number; lastInsertRowid: number } => {
        command();
        return { changes: 0, lastInsertRowid: 0 };
      };
      return { reader: false, run, all: () => [], iterate: () => [].values() };
    }
    const statement = file.prepare(text) as SqliteStatement;
    if (/^\s*select\b/i.test(text)) return statement;
    return {
      reader: statement.reader,
      run: (values) => holdingLock(() => statement.run(values)),
      all: (values) => holdingLock(() => statement.all(values)),
      iterate: (values) => holdingLock(() => statement.all(values)).values(),
    };
  };
}

export function sqliteDialect(folder: string): Dialect {
  const file = openIn(folder, 'arcade.sqlite');
  // The wait is short because it blocks the process. FULL makes a commit survive a power cut.
  file.exec(`pragma busy_timeout = 250; pragma journal_mode = wal;
    pragma synchronous = full; pragma foreign_keys = on;`);

  // A statement holds native memory that the garbage collector does not count, so they are reused.
  const statementFor = statementsOf(file);
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const known = statements.get(text);
    if (known) return known;
    if (statements.size >= KEPT_STATEMENTS) statements.clear();
    const statement = statementFor(text);
    statements.set(text, statement);
    return statement;
  }
  const dialect = new SqliteDialect({ database: { prepare, close: () => file.close() } });
  return Object.assign(dialect, { createAdapter: () => new AtomicAdapter() });
}

/**
 * Makes this the only server of a folder's SQLite file, which has no way to tell another of a move.
 * The lock is the operating system's, so it ends with the process, however that ends.
 *
 * @returns The function that gives it up.
 */
export function claimSqlite(folder: string): () => void {
  const lock = openIn(folder, 'server.lock');
  try {
    lock.exec(`pragma busy_timeout = ${HANDOVER_MS}; pragma journal_mode = off; begin exclusive;`);
  } catch (error) {
    if (!String(error).includes('locked')) throw error;
    throw new Error(
      `Another process is serving ${folder}. SQLite takes one: set DATABASE_URL to run several.`,
      { cause: error },
    );
  }
  return () => lock.close();
}
