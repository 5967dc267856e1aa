import { randomBytes, randomUUID } from 'node:crypto';
import type { GameChoice } from '../../protocol.js';
import type { Db, TableRow } from '../database/schema.js';
import type { Hall } from './hall.js';
import { matchOptions } from './options.js';
import { newCode } from './room-code.js';
import { RULES_VERSION } from './rulebook.js';

const TRIES = 20;

export async function findTable(
  db: Db,
  by: 'code' | 'queue' | 'rematchOf',
  value: string,
): Promise<string | undefined> {
  return (await db.selectFrom('tables').select('id').where(by, '=', value).executeTakeFirst())?.id;
}

/**
 * Makes an empty table, by default a private room, and gives its id. A queue and a rematch are
 * unique, so those who ask at the same instant get the same table.
 */
export async function createTable(
  { database, rulebook }: Hall,
  { game, lang }: GameChoice,
  overrides: Partial<TableRow> = {},
  db = database.db,
): Promise<string> {
  const { queue, rematchOf } = overrides;
  for (let tries = 0; tries < TRIES; tries++) {
    const existing =
      (queue && (await findTable(db, 'queue', queue))) ??
      (rematchOf && (await findTable(db, 'rematchOf', rematchOf)));
    if (existing) return existing;
    const created = await db
      .insertInto('tables')
      .values({
        id: randomUUID(),
        code: newCode(),
        kind: 'private',
        game,
        lang,
        options: JSON.stringify(matchOptions(game)),
        rulesVersion: RULES_VERSION,
        wordList: rulebook.wordListOf({ game, lang }),
        seed: randomBytes(32).toString('hex'),
        ranked: 0,
        status: 'lobby',
        createdAt: database.now(),
        ...overrides,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (created) return created.id;
  }
  throw new Error('No free room code was found.');
}
