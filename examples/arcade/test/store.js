import Sqlite from 'libsql';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const { TEST_DATABASE_URL } = process.env;
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

export const ENGINES = TEST_DATABASE_URL ? ['sqlite', 'postgres'] : ['sqlite'];

async function onPostgres(connectionString, text) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/**
 * A new database and data folder: the variables that name them, and a way to look inside.
 * `fail('insert on moves')` and SQLite's `lock()` cause a fault, and give the function that ends it.
 *
 * @param backup - The bytes of a SQLite file, or of a dump of PostgreSQL, to start from.
 */
export async function createStore(engine, backup) {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-arcade-'));
  const removeFolder = () => rmSync(folder, { recursive: true });
  if (engine === 'sqlite') {
    const path = join(folder, 'arcade.sqlite');
    if (backup) writeFileSync(path, backup);
    const file = new Sqlite(path);
    file.exec('pragma busy_timeout = 20000; pragma journal_mode = wal');
    return {
      env: { DATA_DIR: folder },
      query: async (text) => file.prepare(text).all(),
      run: async (text) => void file.exec(text),
      async fail(statement) {
        file.exec(
          `create trigger fault before ${statement} begin select raise(abort, 'fault'); end`,
        );
        return () => void file.exec('drop trigger fault');
      },
      async lock() {
        file.exec('begin exclusive');
        return () => void file.exec('rollback');
      },
      async remove() {
        file.close();
        removeFolder();
      },
    };
  }
  const name = `arcade_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(TEST_DATABASE_URL, `create database ${name}`);
  const url = Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
  if (backup) await onPostgres(url, backup.toString());
  return {
    env: { DATA_DIR: folder, DATABASE_URL: url },
    query: async (text) => (await onPostgres(url, text)).rows,
    run: async (text) => void (await onPostgres(url, text)),
    async fail(statement) {
      await onPostgres(
        url,
        `create function fault() returns trigger language plpgsql
        as $$ begin raise 'fault'; end $$;
        create trigger fault before ${statement} for each row execute function fault()`,
      );
      return () => onPostgres(url, 'drop function fault cascade');
    },
    async remove() {
      await onPostgres(TEST_DATABASE_URL, `drop database ${name} with (force)`);
      removeFolder();
    },
  };
}
