import type { Table } from './table.js';

export const AWAY_MS = 30_000;
const UNREADY_MS = 60_000;
const ABANDONED_MS = 3_600_000;

/**
 * The players to be shown out, so that no table waits for ever. A match in play has its own
 * deadlines and keeps every seat.
 *
 * @param isAway - Whether a player has had no connection to the table for `AWAY_MS`.
 */
export function absentees(table: Table, isAway: (player: string) => boolean): string[] {
  const { phase, players } = table.view;
  const { kind } = table.row;
  const quietMs = table.now() - table.position.at;
  if (phase === 'playing' && kind === 'solo' && quietMs > ABANDONED_MS)
    return players.map(({ id }) => id);
  if (phase !== 'lobby') return [];

  // Friends can wait for each other as long as they like. Strangers should not have to.
  const isHeldUp = kind === 'quick' && quietMs > UNREADY_MS && players.some(({ ready }) => ready);
  return players.filter(({ id, ready }) => isAway(id) || (isHeldUp && !ready)).map(({ id }) => id);
}
