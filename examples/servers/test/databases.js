import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startRedis } from '@recreo/browsers/databases';
import { postgresStore, redisStore, sqliteStore } from '@recreo/core/stores';
import { createClient } from '@redis/client';
import Sqlite from 'libsql';
import pg from 'pg';
import { onTestFinished } from 'vitest';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-servers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** As the first manual and newspaper made it, with every key at version 1. */
const releasedTable = (table) =>
  `CREATE TABLE ${table} (key text PRIMARY KEY, text text NOT NULL, version integer NOT NULL)`;

/**
 * Each starts a database for one test. `connect` gives a store on a connection of its own, `fill`
 * stores entries without it, and `scan` gives all keys.
 */
export const DATABASES = {
  SQLite() {
    const path = join(temporaryFolder(), 'games.sqlite');
    const own = new Sqlite(path);
    return {
      connect: (options) => sqliteStore(new Sqlite(path), options),
      fill(entries, table) {
        own.exec(releasedTable(table));
        for (const entry of entries)
          own.prepare(`insert into ${table} values (?, ?, 1)`).run(entry);
      },
      scan: (table) => own.prepare(`select key from ${table}`).pluck().all(),
      run: (sql) => own.exec(sql),
      freeze: () => own.exec('begin exclusive'),
      thaw: () => own.exec('rollback'),
    };
  },

  async PostgreSQL() {
    const server = await startPostgres();
    onTestFinished(server.remove);
    function pool() {
      const made = new pg.Pool({ connectionString: server.url });
      onTestFinished(() => made.end());
      return made;
    }
    const own = pool();
    return {
      ...server,
      connect: (options) => postgresStore(pool(), options),
      async fill(entries, table) {
        await own.query(releasedTable(table));
        for (const entry of entries)
          await own.query(`insert into ${table} values ($1, $2, 1)`, entry);
      },
      scan: async (table) =>
        (await own.query(`select key from ${table}`)).rows.map(({ key }) => key),
      run: (sql) => own.query(sql),
    };
  },

  async Redis() {
    const server = await startRedis();
    onTestFinished(server.remove);
    function client() {
      const made = createClient({ url: server.url });
      onTestFinished(() => made.isOpen && made.destroy());
      return made;
    }
    return {
      ...server,
      connect: () => redisStore(client()),
      async fill(entries) {
        const own = await client().connect();
        for (const [key, text] of entries) await own.hSet(key, { text, version: 1 });
      },
      scan: async () => (await client().connect()).keys('*'),
    };
  },
};
