import { Migrator, type Kysely } from 'kysely';
import { accounts } from './migrations/0001-accounts.js';
import { play } from './migrations/0002-play.js';
import { identity } from './migrations/0003-identity.js';
import { classes } from './migrations/0004-classes.js';
import { dailies } from './migrations/0005-dailies.js';
import { languages } from './migrations/0006-languages.js';
import type { Db, Engine } from './schema.js';

/** A released migration is never edited: a change to the schema is a new line here. */
const MIGRATIONS = {
  '0001-accounts': accounts,
  '0002-play': play,
  '0003-identity': identity,
  '0004-classes': classes,
  '0005-dailies': dailies,
  '0006-languages': languages,
};

export async function migrate(db: Db, engine: Engine): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, up]) => [
      name,
      { up: (target: Kysely<unknown>) => up(target, engine) },
    ]),
  );
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw new Error('The database could not be migrated.', { cause: error });
}
