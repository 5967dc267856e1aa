import type { Game } from '../game.js';
import { ensuring, within } from '../field-error.js';
import {
  anything,
  boolean,
  list,
  nullable,
  object,
  oneOf,
  optional,
  tagged,
  string,
  trueOrAbsent,
  integer,
  type Schema,
} from '../schema.js';
import { canStart } from './lobby.js';
import { MAX_REMOVED } from './moderator.js';
import { MAX_PLAYERS, rulesFields } from './options.js';
import { earliestDue, isOut, limitAt, seatDue, type InnerGame } from './race.js';
import type { MatchAction, MatchSeat, MatchState } from './types.js';

type ParsingGame<State, Action> = Game<State, Action, unknown, unknown>;

export function actionParser<Action>(
  game: ParsingGame<unknown, Action>,
): (json: unknown) => MatchAction<Action> {
  const player = string(1);
  const schema = tagged({
    join: { player },
    leave: { player },
    ready: { player, ready: optional(boolean()) },
    move: { player, action: anything },
    start: { player },
    end: { player },
    lock: { player },
    unlock: { player },
    readmit: { player },
    remove: { player, target: player },
  });
  return (json) => {
    const parsed = schema(json, 'invalid-action', 'action');
    if (parsed.type !== 'move') return parsed;
    return {
      ...parsed,
      action: within('invalid-action', 'action', () => game.parseAction(parsed.action)),
    };
  };
}

const stateSchema = (): Schema<MatchState<unknown>> =>
  object({
    rules: object({ ...rulesFields(), lateJoin: trueOrAbsent() }),
    seed: string(),
    phase: oneOf(['lobby', 'countdown', 'playing', 'over']),
    seats: list(
      object({
        id: string(1),
        ready: boolean(),
        left: boolean(),
        gaveUp: trueOrAbsent(),
        startsAt: optional(integer()),
        board: anything,
        due: nullable(integer()),
      }),
      0,
      MAX_PLAYERS,
    ),
    locked: trueOrAbsent(),
    removed: optional(list(string(1), 1, MAX_REMOVED)),
    startsAt: nullable(integer()),
    due: nullable(integer()),
    at: integer(),
  });

const parseShape = /* @__PURE__ */ stateSchema();

function fitsPhase<State>(game: InnerGame<State>, state: MatchState<State>): boolean {
  const { phase, seats, startsAt, due, at } = state;
  // A moderator chooses when to start and to end, and may leave fewer players than it took to start.
  const isModerated = state.rules.moderator !== undefined;
  const isReady = canStart(state, seats);
  if (!isModerated && (state.locked ?? state.removed)) return false;
  if (phase === 'lobby') return (isModerated || !isReady) && startsAt === null && due === null;
  if (startsAt === null) return false;
  if (phase === 'countdown') {
    const longest = at + state.rules.countdownMs;
    const isOnTime = isModerated ? at < startsAt && startsAt <= longest : startsAt === longest;
    return isReady && isOnTime && due === startsAt;
  }
  if (isModerated && phase === 'over') return due === null && at >= startsAt;
  if (!isModerated && !isReady) return false;

  const limit = limitAt(state);
  const areAllOut = seats.every((seat) => isOut(game, seat));
  if (at < startsAt || at > (limit ?? at)) return false;
  if (phase === 'over') return due === null && (areAllOut || at === limit);
  return !areAllOut && due === earliestDue(limit, seats) && at < (due ?? Infinity);
}

/** Parses a seat's board, and checks that the rest of the seat agrees with it. */
function parseSeat<State>(
  game: ParsingGame<State, unknown>,
  { rules, phase, seats, startsAt, at }: MatchState<unknown>,
  seat: MatchSeat<unknown>,
  index: number,
): MatchSeat<State> {
  const ensure = ensuring('invalid-state', 'state');
  const field = `seats.${index}`;
  const isFirstWithId = seats.findIndex(({ id }) => id === seat.id) === index;
  ensure(isFirstWithId, `${field}.id`, 'an id of its own', seat.id);
  const hasBegun = phase === 'playing' || phase === 'over';
  const isWaiting = seat.board === null && !seat.left;
  ensure(hasBegun || isWaiting, field, 'no board and no leaving before play', seat);
  const { startsAt: joinedAt } = seat;
  const couldJoin =
    joinedAt === undefined ||
    (rules.lateJoin === true && hasBegun && joinedAt >= (startsAt ?? 0) && joinedAt <= at);
  ensure(couldJoin, `${field}.startsAt`, 'none, or a time during play for a late joiner', joinedAt);

  const board = hasBegun
    ? within('invalid-state', `state.${field}.board`, () => game.parseState(seat.board))
    : null;
  const parsed = { ...seat, board };
  const hasEnded = board !== null && game.result(board).over;
  ensure(hasEnded || !seat.gaveUp, `${field}.gaveUp`, 'none before their game ends', seat.gaveUp);
  const due =
    board === null || isOut(game, parsed)
      ? null
      : seatDue(game, board, seat.startsAt ?? startsAt ?? 0);
  ensure(seat.due === due, `${field}.due`, String(due), seat.due);
  return parsed;
}

export function parseState<State>(
  game: ParsingGame<State, unknown>,
  json: unknown,
): MatchState<State> {
  const shape = parseShape(json, 'invalid-state', 'state');
  const { rules, seats, phase } = shape;
  const ensure = ensuring('invalid-state', 'state');
  ensure(seats.length <= rules.maxPlayers, 'seats', `at most ${rules.maxPlayers}`, seats);
  const state = {
    ...shape,
    seats: seats.map((seat, index) => parseSeat(game, shape, seat, index)),
  };
  ensure(
    fitsPhase(game, state),
    'phase',
    'a phase that agrees with the seats and the times',
    phase,
  );
  return state;
}
