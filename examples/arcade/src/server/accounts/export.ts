import { sql } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { lessonOf } from '../classes/lesson.js';
import { inEachDaily, type Dailies } from '../dailies.js';
import type { Db } from '../database/schema.js';
import { pastGame, pastGamesOf } from './history.js';
import { findPhoto } from './photo.js';
import { profileOf } from './profile.js';

const GAMES_A_PAGE = 200;
const TABLES_A_PAGE = 20;

type Pages = AsyncIterable<readonly object[]>;

async function* games(db: Db, id: string): Pages {
  const all = pastGamesOf(db, id).limit(GAMES_A_PAGE);
  let page = await all.execute();
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page.map(pastGame);
    const isEarlier = sql<boolean>`("endedAt", "tableId") < (${last.endedAt}, ${last.tableId})`;
    page = await all.where('endedAt', '<=', last.endedAt).where(isEarlier).execute();
  }
}

async function* moves(db: Db, id: string): Pages {
  for (let after = ''; ;) {
    const seats = db
      .selectFrom('seats')
      .select(['tableId', 'player'])
      .where('userId', '=', id)
      .where('tableId', '>', after)
      .orderBy('tableId')
      .limit(TABLES_A_PAGE);
    // Every seat has a move, the one that took it.
    const page = await db
      .selectFrom(seats.as('own'))
      .innerJoin('moves', (join) =>
        join.onRef('moves.tableId', '=', 'own.tableId').onRef('moves.player', '=', 'own.player'),
      )
      .select(['moves.tableId as table', 'seq', 'at', 'action'])
      .orderBy('moves.tableId')
      .orderBy('seq')
      .execute();
    const last = page.at(-1);
    if (!last) return;
    after = last.table;
    yield page.map((move) => ({ ...move, action: JSON.parse(move.action) as unknown }));
  }
}

/** The lists are the teacher's own. Their pupils' names and moves are not. */
async function classesTaughtBy(db: Db, id: string): Promise<object[]> {
  const rooms = await db
    .selectFrom('tables')
    .select(['code', 'createdAt', 'openedFrom', 'options'])
    .where('teacherId', '=', id)
    .execute();
  return rooms.map(({ options, ...room }) => ({ ...room, ...lessonOf({ options }) }));
}

async function* jsonList(pages: Pages): AsyncIterable<string> {
  let separator = '';
  yield '[';
  for await (const page of pages) {
    yield separator + JSON.stringify(page).slice(1, -1);
    separator = ',';
    // SQLite answers at once, so without this nobody else would be served until the end.
    await nextTurn();
  }
  yield ']';
}

async function* text(db: Db, id: string, account: object): AsyncIterable<string> {
  yield `${JSON.stringify(account).slice(0, -1)},"games":`;
  yield* jsonList(games(db, id));
  yield ',"moves":';
  yield* jsonList(moves(db, id));
  yield '}';
}

/**
 * All that is kept about a player, but for the hash of their password and their cookies, as JSON.
 * Games and moves are read a page at a time, as fast as the player takes them.
 */
export async function exportOf(
  db: Db,
  dailies: Dailies,
  id: string,
): Promise<ReadableStream<Uint8Array>> {
  const own = (name: 'ratings' | 'rankings') =>
    db.selectFrom(name).selectAll().where('userId', '=', id).execute();
  const account = {
    format: 1,
    profile: await profileOf(db, id),
    ...(await db.selectFrom('users').select('createdAt').where('id', '=', id).executeTakeFirst()),
    photoWebpBase64: (await findPhoto(db, 'userId', id))?.toString('base64') ?? null,
    sessions: await db
      .selectFrom('sessions')
      .select(['createdAt', 'expiresAt'])
      .where('userId', '=', id)
      .execute(),
    rating: (await own('ratings'))[0] ?? null,
    rankings: await own('rankings'),
    dailies: await inEachDaily(dailies, id, (own) => own.export()),
    classes: await classesTaughtBy(db, id),
    nicknames: await db
      .selectFrom('seats')
      .select(['tableId as table', 'nickname'])
      .where('userId', '=', id)
      .where('nickname', 'is not', null)
      .execute(),
  };
  return ReadableStream.from(text(db, id, account)).pipeThrough(new TextEncoderStream());
}
