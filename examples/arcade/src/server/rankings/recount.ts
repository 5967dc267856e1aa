import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db, LevelRow, TableRow } from '../database/schema.js';
import type { Hall } from '../tables/hall.js';
import { Position } from '../tables/position.js';
import { RULES_VERSION } from '../tables/rulebook.js';
import { clearedLevel, recordLevel, recordResults } from './results.js';

async function recount({ database, rulebook, journal }: Hall, table: TableRow): Promise<void> {
  const rules = await rulebook.rulesOf(table);
  const position = new Position(rules, table.seed);
  const levels: (LevelRow | null)[] = [];
  for await (const move of journal.after(table.id, 0))
    levels.push(clearedLevel(table, rules, position.replay(move)));
  const end = { endedAt: table.createdAt + position.at, isRated: false };
  await database.db.transaction().execute(async (trx) => {
    for (const level of levels) if (level) await recordLevel(trx, level);
    if (position.state.phase === 'over')
      await recordResults(trx, table, rules, position.state, end);
  });
}

const nextToRecount = (db: Db): Promise<TableRow | undefined> =>
  db
    .selectFrom('tablesToRecount')
    .innerJoin('tables', 'tables.id', 'tableId')
    .selectAll('tables')
    .limit(1)
    .executeTakeFirst();

/**
 * The first schema stored neither memory levels nor guests' results. This replays its tables to
 * write them, one at a time while the site is open, and changes no result or rating that exists.
 */
export async function recountOldTables(hall: Hall, signal: AbortSignal): Promise<void> {
  const { db } = hall.database;
  while (!signal.aborted) {
    const table = await nextToRecount(db);
    if (!table) return;
    if (table.rulesVersion === RULES_VERSION) await recount(hall, table);
    await db.deleteFrom('tablesToRecount').where('tableId', '=', table.id).execute();
    await nextTurn();
  }
}
