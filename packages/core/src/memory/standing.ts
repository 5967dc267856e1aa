import type { Result } from '../game.js';
import type { MemoryOutcome, MemoryState } from './types.js';

export const isCleared = ({ found, board }: MemoryState): boolean =>
  found.length === board.targets.length;

export function outcomeOf(state: MemoryState): MemoryOutcome | null {
  if (state.phase !== 'over' || state.gaveUp) return null;
  if (isCleared(state)) return 'won';
  return state.errors === state.rules.maxErrors ? 'errors' : 'time';
}

/**
 * A level outweighs the 99 errors that are counted, and an error outweighs any speed. Speed gives
 * half of its 999 points at five seconds a level.
 */
function score(cleared: number, errors: number, timeMs: number): number {
  if (cleared === 0) return 0;
  const parMs = cleared * 5000;
  const speed = Math.floor((999 * parMs) / (parMs + timeMs));
  return cleared * 100_000 - Math.min(errors, 99) * 1000 + speed;
}

export function result(state: MemoryState): Result {
  const { board, rules, errors, timeMs } = state;
  const cleared = board.level - rules.startLevel + (isCleared(state) ? 1 : 0);
  return {
    over: state.phase === 'over',
    won: outcomeOf(state) === 'won',
    score: score(cleared, errors, timeMs),
    cleared,
    errors,
    timeMs,
  };
}
