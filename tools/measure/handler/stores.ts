// None waits for the disk at each write, which would hide the handler's own time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startRedis } from '@recreo/browsers/databases';
import { postgresStore, redisStore, sqliteStore, type Store } from '@recreo/core/stores';
import { createClient } from '@redis/client';
import Sqlite from 'libsql';
import pg from 'pg';

interface Opened {
  readonly store: Store;
  close(): Promise<void> | void;
}

export const STORES: Record<string, () => Opened | Promise<Opened>> = {
  SQLite() {
    const folder = mkdtempSync(join(tmpdir(), 'recreo-speed-'));
    const file = new Sqlite(join(folder, 'games.db'));
    file.exec('pragma journal_mode = wal; pragma synchronous = normal');
    return { store: sqliteStore(file), close: () => rmSync(folder, { recursive: true }) };
  },
  async PostgreSQL() {
    const { url, remove } = await startPostgres({ isDurable: false });
    const pool = new pg.Pool({ connectionString: url });
    pool.on('error', () => undefined);
    return { store: postgresStore(pool), close: () => pool.end().then(remove) };
  },
  async Redis() {
    const { url, remove } = await startRedis({ isDurable: false });
    const client = createClient({ url });
    return { store: redisStore(client), close: () => client.close().then(remove) };
  },
};
