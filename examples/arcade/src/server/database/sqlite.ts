import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const KEPT_STATEMENTS = 200;

/** SQLite can undo half a migration, though Kysely does not assume so. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(folder: string): Dialect {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'arcade.sqlite'));
  // The wait is short because it blocks the process. FULL makes a commit survive a power cut.
  file.exec(`pragma busy_timeout = 250; pragma journal_mode = wal;
    pragma synchronous = full; pragma foreign_keys = on;`);

  // A statement holds native memory that the garbage collector does not count, so they are reused.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const known = statements.get(text);
    if (known) return known;
    if (statements.size >= KEPT_STATEMENTS) statements.clear();
    const statement = file.prepare(text) as SqliteStatement;
    statements.set(text, statement);
    return statement;
  }
  const dialect = new SqliteDialect({ database: { prepare, close: () => file.close() } });
  return Object.assign(dialect, { createAdapter: () => new AtomicAdapter() });
}
