import { digest } from '../digest.js';
import type { Game } from '../game.js';
import { MAX_PLAYERS } from '../match/options.js';
import { within } from '../mistake.js';
import { anything, defaulted, list, object, oneOf, text, whole, type Schema } from '../schema.js';
import { FORMAT } from './records.js';

/** How many of a caller's latest ids are remembered, and how many of those with their events. */
const OF_A_KEY = { ids: 1000, replies: 100 };
const OF_A_SEAT = { ids: 50, replies: 5 };
/** Twice the players of the largest match, since some come and go. */
const MAX_SEATS = 2 * MAX_PLAYERS;

/** What is remembered of one caller's calls. It outlasts a restart, so a late copy stays out. */
interface Calls<Event> {
  /** Digests of the latest ids, newest first. */
  readonly ids: readonly string[];
  /** The events of each of `ids`, as far as they go. */
  readonly replies: readonly (readonly Event[])[];
}

/** What a host stores under a key. */
export interface HostedGame<State, Event> extends Calls<Event> {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly seq: number;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  /** The game time of the last write. A host whose clock is behind goes on from there. */
  readonly now: number;
  readonly state: State;
  /** In a match, each player's own calls, so that no rival's can push them out. Newest first. */
  readonly seats: readonly (Calls<Event> & { readonly player: string })[];
}

/** A call's id, and the player whose seat it came through, if any. */
export interface Call {
  readonly id: string;
  readonly player: string | undefined;
}

export function hostedGameSchema<State, Event>(
  game: Game<State, unknown, unknown, Event>,
): Schema<HostedGame<State, Event>> {
  const calls = {
    ids: list(text(), 0, OF_A_KEY.ids),
    replies: list(list(anything as Schema<Event>, 0, Infinity), 0, OF_A_KEY.replies),
  };
  return object<HostedGame<State, Event>>({
    format: oneOf([FORMAT]),
    game: oneOf([game.id]),
    seq: whole(),
    startedAt: whole(),
    now: whole(),
    state: (value, code, field) =>
      within(code, field.replace(/\.state$/, ''), () => game.parseState(value)),
    ...calls,
    seats: defaulted(list(object({ player: text(1), ...calls }), 0, MAX_SEATS), []),
  });
}

const digestOf = ({ id, player }: Call): string =>
  digest(player === undefined ? id : `${player}/${id}`).slice(0, 16);

/** The events that a call had, or `undefined` if it is new. */
export function replyTo<Event>(
  hosted: HostedGame<unknown, Event>,
  call: Call,
): readonly Event[] | undefined {
  const id = digestOf(call);
  // A match that was stored before there were seats has its players' calls among the key's.
  const calls = [...hosted.seats.filter(({ player }) => player === call.player), hosted].find(
    ({ ids }) => ids.includes(id),
  );
  return calls && (calls.replies[calls.ids.indexOf(id)] ?? []);
}

export function withReply<State, Event>(
  hosted: HostedGame<State, Event>,
  call: Call,
  events: readonly Event[],
): HostedGame<State, Event> {
  const added = (calls: Calls<Event> | undefined, most: typeof OF_A_KEY): Calls<Event> => ({
    ids: [digestOf(call), ...(calls?.ids ?? [])].slice(0, most.ids),
    replies: [events, ...(calls?.replies ?? [])].slice(0, most.replies),
  });
  const { player } = call;
  if (player === undefined) return { ...hosted, ...added(hosted, OF_A_KEY) };
  const own = hosted.seats.find((seat) => seat.player === player);
  const others = hosted.seats.filter((seat) => seat !== own);
  return {
    ...hosted,
    seats: [{ player, ...added(own, OF_A_SEAT) }, ...others].slice(0, MAX_SEATS),
  };
}
