import { digest } from '../digest.js';
import type { AnyGame } from '../game.js';
import { MAX_PLAYERS } from '../match/options.js';
import { within } from '../field-error.js';
import { defaulted, list, object, oneOf, string, integer, type Schema } from '../schema.js';
import { callsFields, replyIn, withCall, type Calls } from '../session/stored-move.js';

export const FORMAT = 1;
/** How many of a caller's latest ids are remembered, and how many of those with their events. */
const OF_A_KEY = { ids: 1000, replies: 100 };
const OF_A_SEAT = { ids: 50, replies: 5 };
/** Twice the players of the largest match, since some come and go. */
const MAX_SEATS = 2 * MAX_PLAYERS;

/**
 * What a host stores under a key. Its ids outlast a restart, so that a delayed duplicate is not
 * played in the new game.
 */
export interface HostedGame extends Calls {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly seq: number;
  readonly startedAt: number;
  readonly now: number;
  readonly state: unknown;
  /** In a match, each player's own calls, so that no rival's can push them out. Newest first. */
  readonly seats: readonly (Calls & { readonly player: string })[];
}

/** A call's id, and the player whose seat it came through, if any. */
export interface Call {
  readonly id: string;
  readonly player: string | undefined;
}

export const hostedGameSchema = (game: AnyGame): Schema<HostedGame> =>
  object<HostedGame>({
    format: oneOf([FORMAT]),
    game: oneOf([game.id]),
    seq: integer(),
    startedAt: integer(),
    now: integer(),
    state: (value, code, field) =>
      within(code, field.replace(/\.state$/, ''), () => game.parseState(value)),
    ...callsFields(),
    seats: defaulted(list(object({ player: string(1), ...callsFields() }), 0, MAX_SEATS), []),
  });

const digestOf = ({ id, player }: Call): string =>
  digest(player === undefined ? id : `${player}/${id}`).slice(0, 16);

/** A match that was stored before there were seats has its players' calls among the key's. */
export function replyTo(hosted: HostedGame, call: Call): readonly unknown[] | undefined {
  const seat = hosted.seats.find(({ player }) => player === call.player);
  const id = digestOf(call);
  return (seat && replyIn(seat, id)) ?? replyIn(hosted, id);
}

export function withReply(hosted: HostedGame, call: Call, events: readonly unknown[]): HostedGame {
  const { player } = call;
  const id = digestOf(call);
  if (player === undefined) return { ...hosted, ...withCall(hosted, id, events, OF_A_KEY) };
  const own = hosted.seats.find((seat) => seat.player === player);
  const others = hosted.seats.filter((seat) => seat !== own);
  const seat = { player, ...withCall(own, id, events, OF_A_SEAT) };
  return { ...hosted, seats: [seat, ...others].slice(0, MAX_SEATS) };
}
