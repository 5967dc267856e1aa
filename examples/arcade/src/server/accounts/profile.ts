import { SIZES } from '../../limits.js';
import type { HistoryPage, Me, PastGame } from '../../protocol.js';
import type { Db } from '../database/schema.js';
import { pointsOf, unrated } from '../rankings/ratings.js';
import { findPhoto } from './photo.js';

const CHART_POINTS = 200;

export async function profileOf(db: Db, id: string): Promise<Me> {
  const [user, rating = unrated(id)] = await Promise.all([
    db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),
    db.selectFrom('ratings').selectAll().where('userId', '=', id).executeTakeFirst(),
  ]);
  const guest = Boolean(user.isAnonymous);
  return {
    id,
    name: user.name,
    photo: user.image,
    guest,
    email: guest ? null : user.email,
    rating: { points: pointsOf(rating), matches: rating.matches, public: rating.isPublic === 1 },
  };
}

const resultsOf = (db: Db, id: string) =>
  db.selectFrom('results').where('userId', '=', id).orderBy('endedAt', 'desc');

async function pastGames(db: Db, id: string, page?: number): Promise<PastGame[]> {
  const all = resultsOf(db, id)
    .innerJoin('tables', 'tables.id', 'tableId')
    .selectAll('results')
    .select(['game', 'kind', 'ranked']);
  const wanted = page ? all.limit(SIZES.pageRows + 1).offset((page - 1) * SIZES.pageRows) : all;
  return (await wanted.execute()).map(({ tableId, userId, leftEarly, ...row }) => ({
    ...row,
    table: tableId,
    won: row.won === 1,
    ranked: row.ranked === 1,
    left: leftEarly === 1,
  }));
}

export async function historyOf(db: Db, id: string, page: number): Promise<HistoryPage> {
  const games = await pastGames(db, id, page);
  const ratings = await resultsOf(db, id)
    .select(['endedAt as at', 'rating as points'])
    .where('rating', 'is not', null)
    .$narrowType<{ points: number }>()
    .limit(CHART_POINTS)
    .execute();
  return {
    page,
    hasMore: games.length > SIZES.pageRows,
    games: games.slice(0, SIZES.pageRows),
    ratings: ratings.reverse(),
  };
}

/** All that is kept about a player, but for the hash of their password and their cookies. */
export async function exportOf(db: Db, id: string): Promise<object> {
  const own = (name: 'ratings' | 'rankings') =>
    db.selectFrom(name).selectAll().where('userId', '=', id).execute();
  const moves = await db
    .selectFrom('seats')
    .innerJoin('moves', 'moves.tableId', 'seats.tableId')
    .select(['moves.tableId as table', 'seq', 'at', 'action'])
    .where('userId', '=', id)
    .where('player', '=', id)
    .orderBy('moves.tableId')
    .orderBy('seq')
    .execute();
  return {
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
    games: await pastGames(db, id),
    moves: moves.map((move) => ({ ...move, action: JSON.parse(move.action) as unknown })),
  };
}
