import { sql } from 'kysely';
import type { GameChoice } from '../../protocol.js';
import type { Hall } from './hall.js';
import { MATCH_SEATS } from './options.js';
import { RULES_VERSION } from './rulebook.js';

/**
 * The oldest quick room of a game in which someone waits and a seat is free. That may be one whose
 * countdown was called off, but not one that is counting down, which a newcomer would stop.
 */
export async function waitingRoom(
  hall: Hall,
  { game, lang }: GameChoice,
): Promise<string | undefined> {
  const seated = sql`(select count(*) from seats where "tableId" = tables.id)`;
  const rooms = await hall.database.db
    .selectFrom('tables')
    .select('id')
    // Only unfinished tables have this, and they have an index of their own.
    .where('checkAt', '>', 0)
    .where((where) =>
      where.and({ game, lang, kind: 'quick', status: 'lobby', rulesVersion: RULES_VERSION }),
    )
    .where(sql<boolean>`${seated} between 1 and ${MATCH_SEATS - 1}`)
    .orderBy('createdAt')
    .execute();
  for (const { id } of rooms) {
    const { phase, players } = (await hall.open(id)).view;
    if (phase === 'lobby' && players.length < MATCH_SEATS) return id;
  }
  return undefined;
}
