import type { SeatAction } from '@recreo/core';
import { ABSENCE_MS } from '../../limits.js';
import { isUntouched } from '../rankings/results.js';
import { kindOf } from './kinds.js';
import type { Table } from './table.js';

const UNREADY_MS = 60_000;
const ABANDONED_MS = 3_600_000;

const LEAVE = { type: 'leave' } as const;
export const UNREADY = { type: 'ready', ready: false } as const;
const GIVE_UP = { type: 'move', action: { type: 'give-up' } } as const;

export const isSoloInPlay = ({ row, view }: Table): boolean =>
  row.kind === 'solo' && view.phase === 'playing';

/** When, on the database's clock, a game alone ends if no move comes. */
export const abandonedAt = ({ row, position }: Table): number =>
  row.createdAt + position.at + ABANDONED_MS;

/**
 * The moves that the server makes for players who have gone, so that no table waits for ever.
 *
 * @param unseenMs - For how long a player has had no connection to the table.
 */
export function movesForAbsent(
  table: Table,
  now: number,
  unseenMs: (player: string) => number,
): [player: string, action: SeatAction<unknown>][] {
  const { phase, players } = table.view;
  const { kind, createdAt } = table.row;
  if (!kindOf(table.row).isTended) return [];
  if (isSoloInPlay(table)) {
    if (now < abandonedAt(table)) return [];
    // Given up, a game has a result to show when its player comes back.
    return players.map(({ id, result }) => [id, result && !isUntouched(result) ? GIVE_UP : LEAVE]);
  }
  if (phase !== 'lobby' && phase !== 'playing') return [];

  // Friends can wait for each other as long as they like. Strangers should not have to.
  const isQuiet = now - createdAt - table.position.at > UNREADY_MS;
  const isHeldUp = kind === 'quick' && isQuiet && players.some(({ ready }) => ready);
  return players.flatMap(({ id, ready, result }): [string, SeatAction<unknown>][] => {
    if (result?.over) return [];
    if (unseenMs(id) > ABSENCE_MS[phase] || (isHeldUp && !ready)) return [[id, LEAVE]];
    return phase === 'lobby' && ready && unseenMs(id) > ABSENCE_MS.shown ? [[id, UNREADY]] : [];
  });
}
