import { sql, type Kysely } from 'kysely';

/** The store of the daily puzzles. */
export async function dailies(db: Kysely<unknown>): Promise<void> {
  await sql`create table dailies (
    key text not null primary key, text text not null, version integer not null
  )`.execute(db);
}
