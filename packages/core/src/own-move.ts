import { RecreoError } from './error.js';
import type { Game } from './game.js';

/** The game's own form of a move, or `undefined` if it has no such move. */
export function ownMove<Action>(
  game: Game<unknown, Action, unknown, unknown>,
  type: 'give-up' | 'continue',
): Action | undefined {
  try {
    return game.parseAction({ type });
  } catch (error) {
    if (error instanceof RecreoError) return undefined;
    throw error;
  }
}
