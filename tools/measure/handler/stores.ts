// None waits for the disk at each write, which would hide the handler's own time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startRedis } from '@recreo/browsers/databases';
import { postgresStore, redisStore, sqliteStore, type Store } from '@recreo/core/stores';
import { createClient } from '@redis/client';
import Sqlite from 'libsql';
import pg from 'pg';

interface Engine {
  start(): Promise<{ url: string; remove(): Promise<void> | void }>;
  connect(url: string): { store: Store; close(): unknown };
}

export const STORES = {
  SQLite: {
    start() {
      const folder = mkdtempSync(join(tmpdir(), 'recreo-speed-'));
      const remove = (): void => rmSync(folder, { recursive: true });
      return Promise.resolve({ url: join(folder, 'games.db'), remove });
    },
    connect(url) {
      const file = new Sqlite(url);
      file.exec('pragma journal_mode = wal; pragma synchronous = normal');
      return { store: sqliteStore(file), close: () => file.close() };
    },
  },
  PostgreSQL: {
    start: () => startPostgres({ isDurable: false }),
    connect(url) {
      const pool = new pg.Pool({ connectionString: url });
      pool.on('error', () => undefined);
      return { store: postgresStore(pool), close: () => pool.end() };
    },
  },
  Redis: {
    start: () => startRedis({ isDurable: false }),
    connect(url) {
      const client = createClient({ url });
      return { store: redisStore(client), close: () => client.close() };
    },
  },
} satisfies Record<string, Engine>;

export type StoreName = keyof typeof STORES;

/** Runs `use` on a new database, which is gone afterwards. */
export async function withStore<Value>(
  name: StoreName,
  use: (store: Store, url: string) => Promise<Value>,
): Promise<Value> {
  const engine: Engine = STORES[name];
  const server = await engine.start();
  const client = engine.connect(server.url);
  try {
    return await use(client.store, server.url);
  } finally {
    await client.close();
    await server.remove();
  }
}

/** The least that a stored move takes: one read, and one write against its version. */
export async function readAndWrite(store: Store, key: string, action: object): Promise<boolean> {
  const entry = await store.read(key);
  return store.write(key, JSON.stringify(action), entry?.version ?? null);
}
