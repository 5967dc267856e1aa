import { randomUUID } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import type { Db } from './schema.js';

const SPACING_MS = 100;

/** Stores a move and takes it back in one commit, which fails wherever a player's move would. */
function storeTrialMove(db: Db): Promise<void> {
  const id = randomUUID();
  return db.transaction().execute(async (trx) => {
    await trx
      .insertInto('tables')
      .values({
        id,
        kind: 'solo',
        game: 'memory',
        lang: 'es',
        options: '{}',
        rulesVersion: 0,
        seed: '',
        ranked: 0,
        status: 'over',
        createdAt: 0,
      })
      .execute();
    await trx.insertInto('moves').values({ tableId: id, seq: 1, at: 0, action: '{}' }).execute();
    await trx.deleteFrom('tables').where('id', '=', id).execute();
  });
}

/** The route is public, so requests that come together share one trial, which begins after them. */
export function healthCheck(db: Db): () => Promise<void> {
  let next: Promise<void> | undefined;
  return () =>
    (next ??= wait(SPACING_MS).then(() => {
      next = undefined;
      return storeTrialMove(db);
    }));
}
