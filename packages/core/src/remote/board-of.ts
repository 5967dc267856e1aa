import type { Rejected } from '../game.js';
import type { MatchEvent, MatchRejection, SeatAction, SeatView } from '../match/types.js';
import { fieldError } from '../field-error.js';
import type { Playable } from '../session/playable.js';
import type { RemoteEvent } from './types.js';

/** The rejections that answer joining or readiness, and so no move on a board. */
const LOBBY_REJECTIONS: readonly string[] = [
  'already-joined',
  'match-full',
  'already-started',
  'no-change',
  'locked',
  'removed',
  'not-allowed',
] satisfies MatchRejection[];

/** A board's events, and the rejections of its moves by the match or the server. */
export type BoardEvent<Event> = Event | Rejected<MatchRejection | 'refused'>;

/**
 * A seat's own board as a game of its own, for that game's element. Its time starts when the
 * countdown ends, and its result is the player's own, which is over as soon as they are out.
 *
 * @throws `RecreoError` if the seat has no board yet: play has not begun.
 * @example
 * ```ts
 * import { type Seat, type WordleView } from '@recreo/core';
 * import { boardOf } from '@recreo/core/remote';
 *
 * const ownBoard = (seat: Seat<unknown, WordleView, unknown>) => boardOf(seat).view.rows;
 * ```
 */
export function boardOf<Action, View, Event>(
  seat: Playable<SeatAction<Action>, SeatView<View>, RemoteEvent<MatchEvent<Event>>> & {
    readonly pending?: readonly SeatAction<Action>[];
  },
): Playable<Action, View, BoardEvent<Event>> & { readonly pending: readonly Action[] } {
  if (seat.view.board === null)
    throw fieldError('invalid-argument', 'seat.view.phase', 'play to have begun', seat.view.phase);

  // A match withholds a lost board that may show the answer, so the last one stays until its end.
  let last: View = seat.view.board;
  const shown = (board: View | null): View => (last = board ?? last);
  const forBoard = (event: RemoteEvent<MatchEvent<Event>>): BoardEvent<Event>[] => {
    if (event.type === 'private') return [event.event];
    if (event.type !== 'rejected' || LOBBY_REJECTIONS.includes(event.reason)) return [];
    const reason = event.reason === 'already-out' ? 'game-over' : event.reason;
    return [{ type: 'rejected', reason }];
  };
  return {
    get view() {
      return shown(seat.view.board);
    },
    get result() {
      const { players, player } = seat.view;
      return players.find(({ id }) => id === player)?.result ?? seat.result;
    },
    get paused() {
      return seat.paused ?? false;
    },
    get pending() {
      return (seat.pending ?? []).flatMap((sent) => (sent.type === 'move' ? [sent.action] : []));
    },
    now: () => seat.now() - (seat.view.startsAt ?? 0),
    send: (action) => seat.send({ type: 'move', action }),
    subscribe: (listener) =>
      seat.subscribe(({ board }, events) => listener(shown(board), events.flatMap(forBoard))),
  };
}
