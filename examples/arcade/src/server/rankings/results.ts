import type { MatchPlayer, Result } from '@recreo/core';
import { flag, type Db, type TableRow } from '../database/schema.js';
import { rateMatch } from './ratings.js';
import { enterBest } from './rankings.js';

export interface Finisher extends MatchPlayer {
  readonly result: Result;
}

/**
 * Writes what a finished table means for its registered players. It runs in the transaction that
 * stores the last move, and only one process can store that: so it happens exactly once.
 */
export async function recordResults(
  trx: Db,
  table: TableRow,
  finishers: readonly Finisher[],
  endedAt: number,
): Promise<void> {
  const users = await trx
    .selectFrom('users')
    .select(['id', 'isAnonymous'])
    .where(
      'id',
      'in',
      finishers.map(({ id }) => id),
    )
    .execute();
  const members = finishers.filter(({ id }) =>
    users.some((user) => user.id === id && !user.isAnonymous),
  );
  const ratings = await rateMatch(trx, members, endedAt);

  for (const { id: userId, left, place, result } of members) {
    const { won, score, cleared, errors, timeMs } = result;
    await trx
      .insertInto('results')
      .values({
        tableId: table.id,
        userId,
        won: flag(won && !left),
        leftEarly: flag(left),
        score,
        cleared,
        errors,
        timeMs,
        place: place ?? finishers.length,
        players: finishers.length,
        endedAt,
        ...ratings.get(userId),
      })
      .execute();
    if (table.ranked && score > 0)
      await enterBest(trx, { ranking: table.game, userId, score, reachedAt: endedAt });
  }
}
