import { sql, type Kysely } from 'kysely';
import type { Engine } from '../schema.js';

const endLinks = (id: string): string => `delete from verifications where value = old."${id}";`;

/** Each change of a credential, and the statements that end what hung on it. */
const ENDINGS = {
  endWithPassword: [
    'update of password on accounts',
    `${endLinks('userId')} delete from sessions where "userId" = old."userId";`,
  ],
  endWithEmail: ['update of email on users', endLinks('id')],
  endWithUser: ['delete on users', endLinks('id')],
} as const;

/** A trigger is part of the statement that fires it, so no failure can come between the two. */
const triggers = (engine: Engine): string[] =>
  Object.entries(ENDINGS).flatMap(([name, [event, body]]) => {
    const trigger = `create trigger "${name}" after ${event} for each row`;
    return engine === 'sqlite'
      ? [`${trigger} begin ${body} end`]
      : [
          `create function "${name}"() returns trigger language plpgsql
            as $$ begin ${body} return null; end $$`,
          `${trigger} execute function "${name}"()`,
        ];
  });

/** Seats that can change hands, each level's result, and reset links that end with a credential. */
export async function identity(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const table = '"tableId" text not null references tables (id) on delete cascade';
  const statements = [
    `alter table seats add column player text not null default ''`,
    'update seats set player = "userId"',
    'alter table seats add column "resultUnseen" integer not null default 0',
    'drop index "seatsByUser"',
    'create index "seatsByUser" on seats ("userId", "tableId")',
    `create table levels (
      ${table},
      level integer not null,
      errors integer not null,
      "timeMs" bigint not null,
      primary key ("tableId", level)
    )`,
    `create table "tablesToRecount" (${table} primary key)`,
    `insert into "tablesToRecount" select id from tables
      where (kind = 'solo' and game = 'memory') or (status = 'over' and id in (
        select "tableId" from seats join users on users.id = "userId" where "isAnonymous"
      ))`,
    'create index "verificationsByValue" on verifications (value)',
    ...triggers(engine),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
