import type { Result } from '../game.js';
import type { InnerGame } from './race.js';
import type { MatchPlayer, MatchSeat, MatchState } from './types.js';

interface Entrant {
  readonly seat: MatchSeat<unknown>;
  readonly result: Result;
}

const NO_RESULT: Result = { over: false, won: false, score: 0, cleared: 0, errors: 0, timeMs: 0 };

/** Stopping early avoids errors, so it must not beat playing on. */
const hasStopped = ({ seat }: Entrant): boolean => seat.left || seat.gaveUp === true;

/** More cleared, then playing on before stopping, then fewer errors, then less time. */
function isAhead(a: Entrant, b: Entrant): boolean {
  if (a.result.cleared !== b.result.cleared) return a.result.cleared > b.result.cleared;
  // All who cleared nothing share the last place.
  if (a.result.cleared === 0) return false;
  if (hasStopped(a) !== hasStopped(b)) return hasStopped(b);
  if (a.result.errors !== b.result.errors) return a.result.errors < b.result.errors;
  return a.result.timeMs < b.result.timeMs;
}

export function players<State>(
  game: InnerGame<State>,
  { seats, phase }: MatchState<State>,
): MatchPlayer[] {
  if (phase === 'lobby' || phase === 'countdown') {
    return seats.map(({ id, ready, left }) => ({
      id,
      ready,
      left,
      gaveUp: false,
      result: null,
      place: null,
    }));
  }
  const entrants = seats.map((seat): Entrant => {
    const result = game.result(seat.board as State);
    const isCutShort = !result.over && (seat.left || phase === 'over');
    return { seat, result: isCutShort ? { ...result, over: true } : result };
  });
  return entrants.map((entrant) => {
    const { id, ready, left, gaveUp = false } = entrant.seat;
    const place = 1 + entrants.filter((other) => isAhead(other, entrant)).length;
    return { id, ready, left, gaveUp, result: entrant.result, place };
  });
}

/** A player's result in the match. Where nobody cleared anything, all are last and nobody wins. */
export function matchResult(
  { phase }: MatchState<unknown>,
  player: MatchPlayer | undefined,
): Result {
  const result = player?.result ?? NO_RESULT;
  const over = phase === 'over';
  return { ...result, over, won: over && player?.place === 1 && result.cleared > 0 };
}
