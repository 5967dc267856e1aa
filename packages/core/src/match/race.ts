import { givesUp, TICK, type Game, type Step, type Tick } from '../game.js';
import type { MatchEvent, MatchSeat, MatchState } from './types.js';

/** What a race needs of the game that each player plays. */
export type InnerGame<State, Action = never, Event = unknown> = Pick<
  Game<State, Action, unknown, Event>,
  'start' | 'step' | 'deadline' | 'result' | 'isGiveUp' | 'concealedView'
>;
type RaceStep<State, Event> = Step<MatchState<State>, MatchEvent<Event>>;

export const isOut = <State>(game: InnerGame<State>, { left, board }: MatchSeat<State>): boolean =>
  left || (board !== null && game.result(board).over);

/** A lost game usually shows its answer, and only a concealed view is known not to. */
export function mayShowAnswer<State>(game: InnerGame<State>, board: State): boolean {
  if (game.concealedView) return false;
  const { over, won } = game.result(board);
  return over && !won;
}

/** The match time at which the standings become final. */
export const limitAt = ({ rules, startsAt }: MatchState<unknown>): number | null =>
  startsAt === null || rules.limitMs === null ? null : startsAt + rules.limitMs;

export function seatDue<State>(
  game: InnerGame<State>,
  board: State,
  startsAt: number,
): number | null {
  const due = game.deadline(board);
  return due === null ? null : startsAt + due;
}

export function earliestDue(
  limit: number | null,
  seats: readonly MatchSeat<unknown>[],
): number | null {
  const dues = [limit, ...seats.map(({ due }) => due)].filter((due) => due !== null);
  return dues.length > 0 ? Math.min(...dues) : null;
}

export const withSeats = <State>(
  state: MatchState<State>,
  seats: readonly MatchSeat<State>[],
  at: number,
): MatchState<State> => ({ ...state, seats, due: earliestDue(limitAt(state), seats), at });

export const finish = <State, Event>({
  state,
  events,
}: RaceStep<State, Event>): RaceStep<State, Event> => ({
  state: { ...state, phase: 'over', due: null },
  events: [...events, { type: 'over' }],
});

export const finishIfAllOut = <State, Event>(
  game: InnerGame<State>,
  step: RaceStep<State, Event>,
): RaceStep<State, Event> =>
  step.state.seats.every((seat) => isOut(game, seat)) ? finish(step) : step;

function replaceSeat<State>(
  state: MatchState<State>,
  index: number,
  seat: MatchSeat<State>,
  now: number,
): MatchState<State> {
  const seats = state.seats.map((other, place) => (place === index ? seat : other));
  return withSeats(state, seats, now);
}

/** Everyone starts from the same state, and so meets the same puzzles. */
export function begin<State>(
  game: InnerGame<State>,
  state: MatchState<State>,
  at: number,
): RaceStep<State, never> {
  const board = game.start(state.seed);
  const seats = state.seats.map((seat) => ({ ...seat, board, due: seatDue(game, board, at) }));
  const started = withSeats({ ...state, phase: 'playing' }, seats, at);
  return finishIfAllOut(game, { state: started, events: [{ type: 'started' }] });
}

/** A late joiner meets the same puzzles too, from the first. */
export function joinRace<State>(
  game: InnerGame<State>,
  state: MatchState<State>,
  player: string,
  now: number,
): RaceStep<State, never> {
  const board = game.start(state.seed);
  const due = seatDue(game, board, now);
  const seat = { id: player, ready: true, left: false, startsAt: now, board, due };
  return {
    state: withSeats(state, [...state.seats, seat], now),
    events: [{ type: 'joined', player }],
  };
}

/** Steps the game of the seat at `index`, whose player is still in. */
export function move<State, Action, Event>(
  game: InnerGame<State, Action, Event>,
  state: MatchState<State>,
  index: number,
  action: Action | Tick,
  now: number,
): RaceStep<State, Event> {
  const seat = state.seats[index] as MatchSeat<State>;
  const { id, board: before } = seat;
  const startsAt = seat.startsAt ?? (state.startsAt as number);
  const { state: board, events: inner } = game.step(before as State, action, now - startsAt);
  const events = inner.map((event): MatchEvent<Event> => ({ type: 'private', player: id, event }));
  // A tick always counts as a change, so that no game can hold the match at one deadline.
  if (board === before && action !== TICK) return { state, events };

  const { over } = game.result(board);
  const due = over || board === before ? null : seatDue(game, board, startsAt);
  const gaveUp = over && action !== TICK && givesUp(game, action as Action);
  const next = replaceSeat(state, index, { ...seat, board, due, ...(gaveUp && { gaveUp }) }, now);
  if (!over) return { state: next, events };
  const isLast = next.seats.every((each) => isOut(game, each));
  const shown = !isLast && mayShowAnswer(game, board) ? [] : events;
  return finishIfAllOut(game, { state: next, events: [...shown, { type: 'out', player: id }] });
}

export function leaveRace<State>(
  game: InnerGame<State>,
  state: MatchState<State>,
  index: number,
  now: number,
): RaceStep<State, never> {
  const seat = state.seats[index] as MatchSeat<State>;
  return finishIfAllOut(game, {
    state: replaceSeat(state, index, { ...seat, left: true, due: null }, now),
    events: [{ type: 'left', player: seat.id }],
  });
}

/** The players' own deadlines come before the match's limit at the same instant. */
export function expire<State, Event>(
  game: InnerGame<State, never, Event>,
  state: MatchState<State>,
  at: number,
): RaceStep<State, Event> {
  if (state.phase === 'countdown') return begin(game, state, at);
  const index = state.seats.findIndex(({ due }) => due === at);
  return index < 0
    ? finish({ state: { ...state, at }, events: [] })
    : move(game, state, index, TICK, at);
}
