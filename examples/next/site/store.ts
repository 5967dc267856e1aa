import { mkdirSync } from 'node:fs';
import { redisStore, sqliteStore, type Store } from '@recreo/core/stores';
import { createClient } from '@redis/client';
import Sqlite from 'libsql';

const { REDIS_URL, DATA_DIR = 'data' } = process.env;

function openFile(): Sqlite.Database {
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  const file = new Sqlite(`${DATA_DIR}/wordle.sqlite`);
  // FULL makes a commit survive a power cut.
  file.exec('pragma busy_timeout = 250; pragma journal_mode = wal; pragma synchronous = full');
  return file;
}

export const store: Store = REDIS_URL
  ? redisStore(createClient({ url: REDIS_URL }))
  : sqliteStore(openFile(), { table: 'wordle' });
