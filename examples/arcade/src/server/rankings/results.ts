import type { MatchPlayer, MatchState, MemoryEvent, MemoryView, Result } from '@recreo/core';
import { flag, type Db, type LevelRow, type TableRow } from '../database/schema.js';
import type { TableStep } from '../tables/position.js';
import type { Rules } from '../tables/rulebook.js';
import { enterBest } from './rankings.js';
import { rateMatch } from './ratings.js';

/** A game alone with nothing to show for it leaves no trace, unless its player has given it up. */
export const isUntouched = ({ score, cleared, errors }: Result): boolean =>
  score === 0 && cleared === 0 && errors === 0;

/** What a finished table says of one player. Every figure is the match's own, in its own order. */
export function outcomeOf(
  { kind }: Pick<TableRow, 'kind'>,
  rules: Rules,
  state: MatchState<unknown>,
  { id, left, gaveUp, place, result }: MatchPlayer,
): Result & { left: boolean; place: number } {
  // Alone, to win is to beat the game, and not to come first.
  const own = (kind === 'solo' ? result : null) ?? rules.resultFor(state, id);
  return { ...own, left: left || gaveUp, place: place ?? 1 };
}

/**
 * Writes a result for each seat of a finished table that has none, and what follows from it for
 * registered players. It runs in the transaction that stores the last move, and only one process
 * can store that: so a match is rated exactly once.
 */
export async function recordResults(
  trx: Db,
  table: TableRow,
  rules: Rules,
  state: MatchState<unknown>,
  { endedAt, isRated }: { endedAt: number; isRated: boolean },
): Promise<void> {
  const { players } = rules.view(state);
  const seats = await trx
    .selectFrom('seats')
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'player', 'isAnonymous'])
    .where('tableId', '=', table.id)
    .execute();
  const finishers = seats.flatMap((owner) =>
    players
      .filter(({ id }) => id === owner.player)
      .map((seated) => ({ ...owner, ...outcomeOf(table, rules, state, seated) })),
  );
  const members = finishers.filter(({ isAnonymous }) => !isAnonymous);
  // Otherwise a guest could see how a match was going, and log in only to win.
  const rated = members.filter(({ userId, player }) => isRated && userId === player);
  const ratings = await rateMatch(trx, rated, endedAt);

  for (const finisher of finishers) {
    if (table.kind === 'solo' && isUntouched(finisher) && !players[0]?.gaveUp) continue;
    const { userId, won, left, score, cleared, errors, timeMs, place } = finisher;
    await trx
      .insertInto('results')
      .values({
        tableId: table.id,
        userId,
        won: flag(won),
        leftEarly: flag(left),
        score,
        cleared,
        errors,
        timeMs,
        place,
        players: players.length,
        endedAt,
        ...ratings.get(userId),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (table.ranked && score > 0 && members.includes(finisher))
      await enterBest(trx, { ranking: table.game, userId, score, reachedAt: endedAt });
  }
}

/** The level of a memory run alone that a step has cleared, if it has. */
export function clearedLevel(
  { id: tableId, kind, game }: TableRow,
  rules: Rules,
  { state, events }: TableStep,
): LevelRow | null {
  if (kind !== 'solo' || game !== 'memory') return null;
  for (const event of events) {
    if (event.type !== 'private' || (event.event as MemoryEvent).type !== 'level-done') continue;
    const { level, levelErrors, levelMs } = rules.viewFor(state, event.player).board as MemoryView;
    return { tableId, level, errors: levelErrors, timeMs: levelMs };
  }
  return null;
}

export async function recordLevel(trx: Db, level: LevelRow): Promise<void> {
  await trx
    .insertInto('levels')
    .values(level)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
