import { TEACHER, type ClassView, type Lesson } from '../../class-protocol.js';
import { Refusal } from '../refusal.js';
import type { Hall } from '../tables/hall.js';
import { noSuchRoom } from '../tables/room-code.js';
import type { Table } from '../tables/table.js';
import { lessonOf } from './lesson.js';
import { openClass, unexpiredClasses } from './rooms.js';

/** The list of a finished race again, or only its words that someone missed. */
function lessonAfter({ row, rules, position }: Table, list: 'same' | 'missed'): Lesson {
  const lesson = lessonOf(row);
  if (list === 'same') return lesson;
  const { words, marks } = rules.viewFor(position.state, TEACHER) as ClassView;
  const missed = words.filter((_, at) => Object.values(marks).some((own) => own[at] === false));
  if (missed.length === 0) throw new Refusal('no-words', 'Nobody missed a word.', 409);
  return { ...lesson, words: missed };
}

/** Nicknames, removals and the lock go on. A pupil who is away keeps theirs, and is seated on coming back. */
async function bringClass({ database: { db }, rollCall }: Hall, played: Table, next: Table) {
  await rollCall.call([played]);
  const seats = await db
    .selectFrom('seats')
    .selectAll()
    .where('tableId', '=', played.row.id)
    .execute();
  const command = (action: object) => next.play(TEACHER, { type: 'move', action });
  const isOut = (player: string): boolean => !played.isSeated(player);
  // The removed go first, since each takes a seat for a moment.
  for (const seat of seats.sort((a, b) => Number(isOut(b.player)) - Number(isOut(a.player)))) {
    const { player } = seat;
    await db
      .insertInto('seats')
      .values({ ...seat, tableId: next.row.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const isRemoved = played.view.removed.includes(player);
    const isHere = played.roster.get(player)?.profile.away === false;
    if (isRemoved || isHere) await next.play(player, { type: 'join' });
    if (isRemoved) await command({ type: 'remove', pupil: player });
  }
  if (played.view.locked) await command({ type: 'lock' });
}

/**
 * Opens another race for the class of a finished one. The new race takes over the class's code, so
 * every link and screen leads to it, and the old one keeps its results under a new code.
 */
export async function nextRace(
  hall: Hall,
  teacher: { readonly teacherId: string; readonly address: string },
  code: string,
  list: Lesson | 'same' | 'missed',
): Promise<void> {
  const room = await unexpiredClasses(hall.database)
    .select('id')
    .where((where) => where.and({ code, teacherId: teacher.teacherId }))
    .executeTakeFirst();
  if (!room) throw noSuchRoom();
  await hall.holding(room.id, async (played) => {
    if (played.view.phase !== 'over') throw new Refusal('not-over', 'That race goes on.', 409);
    const lesson = typeof list === 'string' ? lessonAfter(played, list) : list;
    const next = await openClass(hall, teacher, lesson, room.id);
    await hall.holding(next.id, (table) => bringClass(hall, played, table));
    await hall.database.db.transaction().execute(async (trx) => {
      const recode = (id: string, from: string | null, to: string | null) =>
        trx
          .updateTable('tables')
          .set({ code: to })
          .where('id', '=', id)
          .where('code', from === null ? 'is' : '=', from)
          .executeTakeFirstOrThrow();
      // Of two requests at once, only one finds the code where it was.
      if (!(await recode(room.id, code, null)).numUpdatedRows) return;
      await recode(next.id, next.code, code);
      await recode(room.id, null, next.code);
    });
    // Whoever is told that a table is gone comes back by its code.
    for (const id of [next.id, room.id]) hall.forget(id);
  });
}
