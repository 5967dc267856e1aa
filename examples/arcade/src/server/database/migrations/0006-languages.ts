import { sql, type Kysely } from 'kysely';

/** The language of the site's words at a table. */
export async function languages(db: Kysely<unknown>): Promise<void> {
  await sql`alter table tables add column lang text not null default 'es'`.execute(db);
}
