import type { Statistics } from '@recreo/core';
import { sql } from 'kysely';
import type { MemoryRecords, OpenRoom } from '../../protocol.js';
import type { Db } from '../database/schema.js';
import { memoryKindOf } from '../tables/options.js';
import { RULES_VERSION } from '../tables/rulebook.js';
import { resultsOf } from './history.js';

const WORDLE_GAMES = 10_000;
const MEMORY_RUNS = 1000;

const soloResultsOf = (db: Db, id: string, game: 'wordle' | 'memory') =>
  resultsOf(db, id).where('kind', '=', 'solo').where('game', '=', game);

/** The statistics of a player's latest games alone, in the library's own format. */
export async function wordleRecordsOf(db: Db, id: string): Promise<Statistics> {
  const rows = await soloResultsOf(db, id, 'wordle')
    .select(['tableId', 'won', sql<number>`errors + cleared`.as('tries')])
    .limit(WORDLE_GAMES)
    .execute();
  const records = rows.reverse().map(({ tableId, won, tries }) => ({
    puzzle: tableId.replaceAll('-', ''),
    won: won === 1,
    tries,
  }));
  return { format: 1, records };
}

/** A player's latest runs alone and the best result of each level, by mode and look. */
export async function memoryRecordsOf(db: Db, id: string): Promise<MemoryRecords> {
  const runs = await soloResultsOf(db, id, 'memory')
    .select(['options', 'cleared', 'errors', 'timeMs'])
    .limit(MEMORY_RUNS)
    .execute();
  const levels = await db
    .selectFrom('seats')
    .innerJoin('tables', 'tables.id', 'seats.tableId')
    .innerJoin('levels', 'levels.tableId', 'seats.tableId')
    .select(['options', 'level', 'errors', sql<number>`min("timeMs")`.as('timeMs')])
    .where('userId', '=', id)
    .groupBy(['options', 'level', 'errors'])
    .orderBy('errors')
    .orderBy('timeMs')
    .execute();

  const bests = new Map<string, MemoryRecords['bests'][number]>();
  for (const { options, ...result } of levels) {
    const kind = memoryKindOf(options);
    const key = `${kind.mode} ${kind.look} ${result.level}`;
    if (!bests.has(key)) bests.set(key, { ...kind, ...result });
  }
  return {
    bests: [...bests.values()],
    runs: runs.reverse().map(({ options, ...run }) => ({ ...memoryKindOf(options), ...run })),
  };
}

/** The unfinished matches in which a player has a seat. */
export const openRoomsOf = (db: Db, id: string): Promise<OpenRoom[]> =>
  db
    .selectFrom('tables')
    .innerJoin('seats', 'tableId', 'tables.id')
    .select(['code', 'game'])
    .where('userId', '=', id)
    .where('checkAt', '>', 0)
    .where('code', 'is not', null)
    .where('rulesVersion', '=', RULES_VERSION)
    .$narrowType<{ code: string }>()
    .orderBy('createdAt', 'desc')
    .execute();
