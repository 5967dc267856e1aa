import type { MatchPlayer } from '@recreo/core';
import { rate, rating } from 'openskill';
import { flag, type Db, type RatingRow } from '../database/schema.js';

export interface RatingMove {
  readonly rating: number;
  readonly ratingChange: number;
}

/**
 * openskill's mean, scaled to start at 1,000. Its `ordinal` also rises as uncertainty falls, and
 * so could reward a loss.
 */
export const pointsOf = ({ mu }: { mu: number }): number => Math.round(mu * 40);

export const unrated = (userId: string): RatingRow => ({
  userId,
  ...rating(),
  matches: 0,
  isPublic: 1,
  changedAt: 0,
});

/** A player's rating, which nobody else can change until this transaction ends. */
const lockRating = (trx: Db, userId: string): Promise<RatingRow> =>
  trx
    .insertInto('ratings')
    .values(unrated(userId))
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ userId }))
    .returningAll()
    .executeTakeFirstOrThrow();

async function saveRating(trx: Db, row: RatingRow): Promise<void> {
  const { userId, changedAt } = row;
  await trx.updateTable('ratings').set(row).where('userId', '=', userId).execute();
  await trx
    .deleteFrom('rankings')
    .where('userId', '=', userId)
    .where('ranking', '=', 'rating')
    .execute();
  if (!row.isPublic || row.matches === 0) return;
  await trx
    .insertInto('rankings')
    .values({ ranking: 'rating', userId, score: pointsOf(row), reachedAt: changedAt })
    .execute();
}

export const setRatingPublic = (db: Db, userId: string, isPublic: boolean): Promise<void> =>
  db.transaction().execute(async (trx) => {
    await saveRating(trx, { ...(await lockRating(trx, userId)), isPublic: flag(isPublic) });
  });

/** Rates the registered players of a match. Whoever left ranks behind all who stayed. */
export async function rateMatch(
  trx: Db,
  players: readonly MatchPlayer[],
  changedAt: number,
): Promise<Map<string, RatingMove>> {
  const moves = new Map<string, RatingMove>();
  if (players.length < 2) return moves;

  // Locking in one order keeps two matches with the same players from a deadlock.
  const ordered = [...players].sort((a, b) => (a.id < b.id ? -1 : 1));
  const before: RatingRow[] = [];
  for (const { id } of ordered) before.push(await lockRating(trx, id));

  const last = Math.max(...players.map(({ place }) => place ?? 0));
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: ordered.map(({ place, left }) => (place ?? last) + (left ? last : 0)) },
  );
  for (const [index, old] of before.entries()) {
    const row = { ...old, ...after[index]?.[0], matches: old.matches + 1, changedAt };
    await saveRating(trx, row);
    moves.set(old.userId, { rating: pointsOf(row), ratingChange: pointsOf(row) - pointsOf(old) });
  }
  return moves;
}
