import { sql, type SelectQueryBuilder } from 'kysely';
import { createHash } from 'node:crypto';
import type { Lesson, OwnClass } from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import type { Database } from '../database/database.js';
import type { Db, Schema, TableRow } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import type { Hall } from '../tables/hall.js';
import { createTable } from '../tables/new-table.js';
import { noSuchRoom } from '../tables/room-code.js';
import { lessonOf } from './lesson.js';

/** Any number that nothing else locks in this database. */
const OPENING_LOCK = 17_040;

type Rooms = SelectQueryBuilder<Schema, 'tables', object>;

/** The rooms whose time has not run out. The others only wait to be deleted. */
export const unexpiredClasses = (database: Database, db: Db = database.db): Rooms =>
  db
    .selectFrom('tables')
    .where('teacherId', 'is not', null)
    .where('tables.createdAt', '>', database.now() - CLASSES.lifetimeMs);

async function ensureWithinLimits(
  database: Database,
  trx: Db,
  { teacherId, openedFrom }: Record<'teacherId' | 'openedFrom', string>,
): Promise<void> {
  // Otherwise several requests could all count the same rooms. SQLite has one writer at a time.
  if (database.engine === 'postgres')
    await sql`select pg_advisory_xact_lock(${OPENING_LOCK})`.execute(trx);
  const open = await unexpiredClasses(database, trx).select(['teacherId', 'openedFrom']).execute();
  const limits = [
    ['too-many-classes', CLASSES.byTeacher, open.filter((room) => room.teacherId === teacherId)],
    [
      'too-many-classes-here',
      CLASSES.byAddress,
      open.filter((room) => room.openedFrom === openedFrom),
    ],
    ['no-class-free', CLASSES.inAll, open],
  ] as const;
  for (const [code, max, rooms] of limits)
    if (rooms.length >= max) throw new Refusal(code, `There are ${max} rooms already.`, 409);
}

/** Opens a room. The list is in the table's own row, and is deleted with it. */
export function openClass(
  hall: Hall,
  { teacherId, address }: { readonly teacherId: string; readonly address: string },
  lesson: Lesson,
  rematchOf: string | null = null,
): Promise<Pick<TableRow, 'id' | 'code'>> {
  const owner = { teacherId, openedFrom: createHash('sha256').update(address).digest('hex') };
  const wordList = lesson.game === 'wordle' ? hall.rulebook.wordListOf(lesson) : null;
  return hall.database.db.transaction().execute(async (trx) => {
    await ensureWithinLimits(hall.database, trx, owner);
    const row = { kind: 'class', options: JSON.stringify(lesson), wordList, rematchOf } as const;
    const id = await createTable(hall, lesson, { ...row, ...owner }, trx);
    const room = trx.selectFrom('tables').select(['id', 'code']);
    return room.where('id', '=', id).executeTakeFirstOrThrow();
  });
}

export async function deleteClass(hall: Hall, teacherId: string, code: string): Promise<void> {
  const deleted = await hall.database.db
    .deleteFrom('tables')
    .where((where) => where.and({ teacherId, code }))
    .returning('id')
    .executeTakeFirst();
  if (!deleted) throw noSuchRoom();
  hall.forget(deleted.id);
}

export async function deleteExpiredClasses(hall: Hall): Promise<void> {
  const { database } = hall;
  const deleted = await database.db
    .deleteFrom('tables')
    .where('teacherId', 'is not', null)
    .where('createdAt', '<=', database.now() - CLASSES.lifetimeMs)
    .returning('id')
    .execute();
  for (const { id } of deleted) hall.forget(id);
}

/** Whether a user is a table's teacher now. A guest's rooms pass to the account that they enter. */
export async function teaches(db: Db, teacherId: string, id: string): Promise<boolean> {
  const table = db.selectFrom('tables').select('id');
  return (await table.where((where) => where.and({ id, teacherId })).execute()).length > 0;
}

/** The rooms that a user teaches, and the unfinished races in which they have a seat. */
export async function classesOf(database: Database, userId: string): Promise<OwnClass[]> {
  const seats = database.db.selectFrom('seats').select('tableId').where('userId', '=', userId);
  const rows = await unexpiredClasses(database)
    .select(['id', 'code', 'game', 'options', 'status', 'teacherId', 'createdAt', 'rematchOf'])
    .where((is) =>
      is.or([is('teacherId', '=', userId), is('id', 'in', seats).and('status', '!=', 'over')]),
    )
    .$narrowType<{ code: string }>()
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map((row) => ({
    code: row.code,
    game: row.game,
    title: lessonOf(row).title,
    isTeacher: row.teacherId === userId,
    isOver: row.status === 'over',
    hasNext: rows.some(({ rematchOf }) => rematchOf === row.id),
    expiresAt: row.createdAt + CLASSES.lifetimeMs,
  }));
}
