// A move on a game that lives in a store: it has no timer, and its calls may come twice. Hosts and
// puzzles both make theirs here.
import { TICK, type AnyGame } from '../game.js';
import { anything, list, string, type Fields } from '../schema.js';
import { gameTime } from '../stepper.js';

/** What is remembered of a caller's latest calls, newest first. */
export interface Calls {
  /** Digests of their ids. */
  readonly ids: readonly string[];
  /** The events of each, as far as they go. */
  readonly replies: readonly (readonly unknown[])[];
}

export const callsFields = (): Fields<Calls> => ({
  ids: list(string(), 0, Infinity),
  replies: list(list(anything, 0, Infinity), 0, Infinity),
});

/** The events that a call had, or `undefined` if it is new. */
export function replyIn({ ids, replies }: Calls, id: string): readonly unknown[] | undefined {
  const index = ids.indexOf(id);
  return index < 0 ? undefined : (replies[index] ?? []);
}

export const withCall = (
  calls: Calls | undefined,
  id: string,
  events: readonly unknown[],
  most: { readonly ids: number; readonly replies: number },
): Calls => ({
  ids: [id, ...(calls?.ids ?? [])].slice(0, most.ids),
  replies: [events, ...(calls?.replies ?? [])].slice(0, most.replies),
});

interface Running {
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  /** The game time of the last write. A process whose clock is behind goes on from there. */
  readonly now: number;
  readonly state: unknown;
}

/**
 * @param time - In milliseconds since 1970.
 * @param earlier - The events that this call had before. It then makes no move, and gets those and
 * the events of any deadlines since.
 */
export function storedMove(
  game: AnyGame,
  stored: Running,
  action: unknown,
  time: number,
  earlier: readonly unknown[] | undefined,
): { now: number; state: unknown; events: readonly unknown[] } {
  const now = gameTime(time - stored.startedAt, stored.now);
  const { state, events } = game.step(stored.state, earlier ? TICK : action, now);
  return { now, state, events: earlier ? [...earlier, ...events] : events };
}
