import { sql, type Kysely } from 'kysely';
import type { Engine } from '../schema.js';

/** Tables and their moves, and what they lead to: results, ratings and rankings. */
export async function play(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const table = '"tableId" text not null references tables (id) on delete cascade';
  const user = '"userId" text not null references users (id) on delete cascade';
  const statements = [
    'create table "wordLists" (hash text not null primary key, words text not null)',
    `create table tables (
      id text not null primary key,
      code text unique,
      kind text not null,
      game text not null,
      options text not null,
      "rulesVersion" integer not null,
      "wordList" text references "wordLists" (hash),
      seed text not null,
      ranked integer not null,
      status text not null,
      queue text unique,
      "rematchOf" text unique,
      "createdAt" bigint not null,
      "checkAt" bigint
    )`,
    'create index "tablesToCheck" on tables ("checkAt") where "checkAt" is not null',
    `create table moves (
      ${table},
      seq integer not null,
      at bigint not null,
      player text,
      "moveId" text,
      action text not null,
      primary key ("tableId", seq)
    ) ${engine === 'sqlite' ? 'without rowid' : ''}`,
    `create table seats (
      ${table},
      ${user},
      "seenAt" bigint not null,
      primary key ("tableId", "userId")
    )`,
    'create index "seatsByUser" on seats ("userId")',
    `create table results (
      ${table},
      ${user},
      won integer not null,
      "leftEarly" integer not null,
      score integer not null,
      cleared integer not null,
      errors integer not null,
      "timeMs" bigint not null,
      place integer not null,
      players integer not null,
      rating integer,
      "ratingChange" integer,
      "endedAt" bigint not null,
      primary key ("tableId", "userId")
    )`,
    'create index "resultsByUser" on results ("userId", "endedAt")',
    `create table ratings (
      ${user} primary key,
      mu double precision not null,
      sigma double precision not null,
      matches integer not null,
      "isPublic" integer not null,
      "changedAt" bigint not null
    )`,
    `create table rankings (
      ranking text not null,
      ${user},
      score integer not null,
      "reachedAt" bigint not null,
      primary key ("userId", ranking)
    )`,
    'create index "rankingsInOrder" on rankings (ranking, score desc, "reachedAt", "userId")',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  if (engine === 'sqlite') return;
  // Socket.IO's adapter keeps here what is too large for a NOTIFY.
  await sql`create table socket_io_attachments (
    id bigserial unique, created_at timestamptz default now(), payload bytea
  )`.execute(db);
}
