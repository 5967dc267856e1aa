import * as v from 'valibot';
import { check, ensuring, list, text, whole, within } from '../check.js';
import type { Game } from '../game.js';
import { canStart } from './lobby.js';
import { MAX_PLAYERS, rulesEntries } from './options.js';
import { earliestDue, isOut, limitAt, seatDue, type Inner } from './race.js';
import type { MatchAction, MatchState } from './types.js';

type Parsing<State, Action> = Game<State, Action, unknown, unknown>;

export function actionParser<Action>(
  game: Parsing<unknown, Action>,
): (json: unknown) => MatchAction<Action> {
  const player = text(1);
  const schema = v.variant('type', [
    v.object({ type: v.picklist(['join', 'leave']), player }),
    v.object({ type: v.literal('ready'), player, ready: v.exactOptional(v.boolean()) }),
    v.object({ type: v.literal('move'), player, action: v.unknown() }),
  ]);
  return (json) => {
    const parsed = check(schema, json, 'invalid-action', 'action');
    if (parsed.type !== 'move') return parsed;
    return {
      ...parsed,
      action: within('invalid-action', 'action', () => game.parseAction(parsed.action)),
    };
  };
}

const stateSchema = (): v.GenericSchema<unknown, MatchState<unknown>> =>
  v.object({
    rules: v.object(rulesEntries()),
    seed: text(),
    phase: v.picklist(['lobby', 'countdown', 'playing', 'over']),
    seats: list(
      v.object({
        id: text(1),
        ready: v.boolean(),
        left: v.boolean(),
        board: v.unknown(),
        due: v.nullable(whole()),
      }),
      0,
      MAX_PLAYERS,
    ),
    startsAt: v.nullable(whole()),
    due: v.nullable(whole()),
    at: whole(),
  });

function fitsPhase<State>(game: Inner<State>, state: MatchState<State>): boolean {
  const { phase, seats, startsAt, due, at } = state;
  if (phase === 'lobby') return !canStart(state, seats) && startsAt === null && due === null;
  if (!canStart(state, seats) || startsAt === null) return false;
  if (phase === 'countdown') return startsAt === at + state.rules.countdownMs && due === startsAt;

  const limit = limitAt(state);
  const areAllOut = seats.every((seat) => isOut(game, seat));
  if (at < startsAt || at > (limit ?? at)) return false;
  if (phase === 'over') return due === null && (areAllOut || at === limit);
  return !areAllOut && due === earliestDue(limit, seats) && at < (due ?? Infinity);
}

export function parseState<State>(game: Parsing<State, unknown>, json: unknown): MatchState<State> {
  const shape = check(stateSchema(), json, 'invalid-state', 'state');
  const ensure = ensuring('invalid-state', 'state');
  const hasBegun = shape.phase === 'playing' || shape.phase === 'over';
  ensure(
    shape.seats.length <= shape.rules.maxPlayers,
    'seats',
    `at most ${shape.rules.maxPlayers}`,
    shape.seats,
  );

  const seats = shape.seats.map((seat, index) => {
    const field = `seats.${index}`;
    ensure(
      shape.seats.findIndex(({ id }) => id === seat.id) === index,
      `${field}.id`,
      'an id of its own',
      seat.id,
    );
    ensure(
      hasBegun || (seat.board === null && !seat.left),
      field,
      'no board and no leaving before play',
      seat,
    );
    const board = hasBegun
      ? within('invalid-state', `state.${field}.board`, () => game.parseState(seat.board))
      : null;
    const parsed = { ...seat, board };
    const due =
      board === null || isOut(game, parsed) ? null : seatDue(game, board, shape.startsAt ?? 0);
    ensure(seat.due === due, `${field}.due`, String(due), seat.due);
    return parsed;
  });

  const state = { ...shape, seats };
  ensure(
    fitsPhase(game, state),
    'phase',
    'a phase that agrees with the seats and the times',
    state.phase,
  );
  return state;
}
