import type { Step } from '../game.js';
import { canStart, countDown, rejectFor, reseat } from './lobby.js';
import { MAX_PLAYERS } from './options.js';
import { finish, finishIfAllOut, withSeats, type InnerGame } from './race.js';
import type { MatchEvent, MatchRejection, MatchState, ModeratorAction } from './types.js';

type ModeratorStep<State> = Step<MatchState<State>, MatchEvent<never>>;

/** Past this many, the first to be removed may join again. */
export const MAX_REMOVED = 2 * MAX_PLAYERS;

/** A removed player's seat goes, and their results with it. */
function remove<State>(
  game: InnerGame<State>,
  before: MatchState<State>,
  player: string,
  now: number,
): ModeratorStep<State> {
  const state = { ...before, removed: [...(before.removed ?? []), player].slice(-MAX_REMOVED) };
  const seats = state.seats.filter(({ id }) => id !== player);
  const event = { type: 'removed', player } as const;
  // A match with no players left goes back to the lobby. Ending it would show the answers to late
  // joiners.
  if (state.phase !== 'playing' || seats.length === 0) return reseat(state, seats, event, now);
  return finishIfAllOut(game, { state: withSeats(state, seats, now), events: [event] });
}

export function moderate<State>(
  game: InnerGame<State>,
  state: MatchState<State>,
  action: ModeratorAction & { readonly player: string },
  now: number,
): ModeratorStep<State> {
  const refuse = (reason: MatchRejection) => rejectFor(state, action.player, reason);
  if (action.player !== state.rules.moderator) return refuse('not-allowed');
  if (state.phase === 'over') return refuse('game-over');
  if (action.type === 'remove') {
    const isSeated = state.seats.some(({ id }) => id === action.target);
    return isSeated ? remove(game, state, action.target, now) : refuse('not-joined');
  }

  const { locked, ...unlocked } = { ...state, at: now };
  const { removed, ...readmitted } = { ...state, at: now };
  switch (action.type) {
    case 'start':
      if (state.phase !== 'lobby') return refuse('already-started');
      return canStart(state, state.seats) ? countDown(state, now) : refuse('too-few-players');
    case 'end':
      if (state.phase !== 'playing') return refuse('not-started');
      return finish({ state: { ...state, at: now }, events: [] });
    case 'lock':
      if (locked) return refuse('no-change');
      return { state: { ...unlocked, locked: true }, events: [{ type: 'locked' }] };
    case 'unlock':
      return locked ? { state: unlocked, events: [{ type: 'unlocked' }] } : refuse('no-change');
    case 'readmit':
      return removed
        ? { state: readmitted, events: [{ type: 'readmitted' }] }
        : refuse('no-change');
  }
}
