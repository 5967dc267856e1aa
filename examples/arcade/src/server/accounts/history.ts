import type { SelectQueryBuilder } from 'kysely';
import { SIZES } from '../../limits.js';
import type { HistoryPage, PastGame } from '../../protocol.js';
import type { Db, ResultRow, Schema, TableRow } from '../database/schema.js';

const CHART_POINTS = 200;

type Results<Row> = SelectQueryBuilder<Schema, 'results' | 'tables', Row>;
type PastGameRow = ResultRow & Pick<TableRow, 'game' | 'kind' | 'ranked'>;

/** A player's results, the latest first, each with its table. */
export const resultsOf = (db: Db, id: string): Results<object> =>
  db
    .selectFrom('results')
    .innerJoin('tables', 'tables.id', 'tableId')
    .where('userId', '=', id)
    .orderBy('endedAt', 'desc')
    .orderBy('tableId', 'desc');

export const pastGamesOf = (db: Db, id: string): Results<PastGameRow> =>
  resultsOf(db, id).selectAll('results').select(['game', 'kind', 'ranked']);

export const pastGame = ({ tableId, userId, leftEarly, ...row }: PastGameRow): PastGame => ({
  ...row,
  table: tableId,
  won: row.won === 1,
  ranked: row.ranked === 1,
  left: leftEarly === 1,
});

export async function historyOf(db: Db, id: string, page: number): Promise<HistoryPage> {
  const games = await pastGamesOf(db, id)
    .limit(SIZES.pageRows + 1)
    .offset((page - 1) * SIZES.pageRows)
    .execute();
  const ratings = await resultsOf(db, id)
    .select(['endedAt as at', 'rating as points'])
    .where('rating', 'is not', null)
    .$narrowType<{ points: number }>()
    .limit(CHART_POINTS)
    .execute();
  const rivals = await db
    .selectFrom('seats')
    .innerJoin('users', 'users.id', 'userId')
    .select(['tableId', 'name', 'isAnonymous'])
    .where('tableId', 'in', ['', ...games.map(({ tableId }) => tableId)])
    .where('userId', '!=', id)
    .execute();
  const rivalsAt = (table: string) =>
    rivals
      .filter(({ tableId }) => tableId === table)
      .map(({ name, isAnonymous }) => ({ name, guest: Boolean(isAnonymous) }));
  return {
    page,
    hasMore: games.length > SIZES.pageRows,
    games: games
      .slice(0, SIZES.pageRows)
      .map((game) => ({ ...pastGame(game), rivals: rivalsAt(game.tableId) })),
    ratings: ratings.reverse(),
  };
}
