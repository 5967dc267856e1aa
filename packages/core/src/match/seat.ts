import type { Playable } from '../session/playable.js';
import type { Session } from '../session/session.js';
import type {
  MatchAction,
  MatchEvent,
  MatchGame,
  MatchState,
  MatchView,
  SeatAction,
  SeatView,
} from './types.js';

/** One player's hold on a match, wherever its state is. It is what `<recreo-match>` draws. */
export type Seat<Action, View, Event> = Playable<
  SeatAction<Action>,
  SeatView<View>,
  MatchEvent<Event>
>;

/**
 * A seat at a match that runs in this process. It shows and sends only what is that player's.
 *
 * @example
 * ```ts
 * import { createSession, localSeat, match, memory } from '@recreo/core';
 *
 * const race = match(memory());
 * const seat = localSeat(race, createSession(race), 'ana');
 * seat.send({ type: 'join' });
 * ```
 */
export function localSeat<State, Action, View, Event>(
  game: MatchGame<State, Action, View, Event>,
  session: Session<MatchState<State>, MatchAction<Action>, MatchView, MatchEvent<Event>>,
  player: string,
): Seat<Action, View, Event> {
  const look = (state: MatchState<State>) => ({
    state,
    view: game.viewFor(state, player),
    result: game.resultFor(state, player),
  });
  let seen = look(session.state);
  const current = () => (seen.state === session.state ? seen : (seen = look(session.state)));

  return {
    get view() {
      return current().view;
    },
    get result() {
      return current().result;
    },
    now: session.now,
    send(action) {
      session.send({ ...action, player });
    },
    subscribe: (listener) =>
      session.subscribe((_, events) => {
        // The session's own rejections name no player, so they reach none.
        listener(current().view, game.eventsFor(events as MatchEvent<Event>[], player));
      }),
  };
}
