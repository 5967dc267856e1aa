import type { Step } from '../game.js';
import type { MatchEvent, MatchRejection, MatchSeat, MatchState } from './types.js';

type LobbyStep<State> = Step<MatchState<State>, MatchEvent<never>>;

export const rejectFor = <State>(
  state: MatchState<State>,
  player: string,
  reason: MatchRejection,
): LobbyStep<State> => ({ state, events: [{ type: 'rejected', reason, player }] });

export const canStart = (
  { rules }: MatchState<unknown>,
  seats: readonly MatchSeat<unknown>[],
): boolean => seats.length >= rules.minPlayers && seats.every(({ ready }) => ready);

export function countDown<State>(state: MatchState<State>, now: number): LobbyStep<State> {
  const startsAt = now + state.rules.countdownMs;
  return {
    state: { ...state, phase: 'countdown', startsAt, due: startsAt, at: now },
    events: [{ type: 'countdown' }],
  };
}

/**
 * The waiting room after a change. It counts down exactly while everyone is ready, or from a
 * moderator's start for as long as there are enough players.
 */
export function reseat<State>(
  state: MatchState<State>,
  seats: readonly MatchSeat<State>[],
  event: MatchEvent<never>,
  now: number,
): LobbyStep<State> {
  if (canStart(state, seats)) {
    const seated = { ...state, seats, at: now };
    if (state.rules.moderator !== undefined) return { state: seated, events: [event] };
    const counting = countDown(seated, now);
    return { state: counting.state, events: [event, ...counting.events] };
  }
  return {
    state: { ...state, seats, phase: 'lobby', startsAt: null, due: null, at: now },
    events: state.phase !== 'lobby' ? [event, { type: 'waiting' }] : [event],
  };
}

/** With a moderator, every player counts as ready. */
export function join<State>(
  state: MatchState<State>,
  player: string,
  now: number,
): LobbyStep<State> {
  const ready = state.rules.moderator !== undefined;
  const seat = { id: player, ready, left: false, board: null, due: null };
  return reseat(state, [...state.seats, seat], { type: 'joined', player }, now);
}

export function setReady<State>(
  state: MatchState<State>,
  seat: MatchSeat<State>,
  ready: boolean,
  now: number,
): LobbyStep<State> {
  if (seat.ready === ready) return rejectFor(state, seat.id, 'no-change');
  const seats = state.seats.map((other) => (other === seat ? { ...seat, ready } : other));
  return reseat(state, seats, { type: 'ready', player: seat.id, ready }, now);
}

export function leaveLobby<State>(
  state: MatchState<State>,
  seat: MatchSeat<State>,
  now: number,
): LobbyStep<State> {
  const others = state.seats.filter((other) => other !== seat);
  // Leaving stops a countdown. If the rest are enough to start, they are asked again.
  const askAgain =
    state.phase === 'countdown' && state.rules.moderator === undefined && canStart(state, others);
  const seats = askAgain ? others.map((other) => ({ ...other, ready: false })) : others;
  return reseat(state, seats, { type: 'left', player: seat.id }, now);
}
