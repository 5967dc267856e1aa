import type { Result } from '../game.js';
import type { Playable } from './playable.js';
import type { Session } from './session.js';
import type {
  MatchAction,
  MatchEvent,
  MatchGame,
  MatchState,
  MatchView,
  SeatAction,
  SeatView,
} from '../match/types.js';

/** One player's side of a match, wherever its state is. It is what `<recreo-match>` draws. */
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
  // Kept for each state, so that a view keeps its identity until something changes.
  const known = new WeakMap<MatchState<State>, { view: SeatView<View>; result: Result }>();
  function seenIn(state: MatchState<State>) {
    const seen = known.get(state) ?? {
      view: game.viewFor(state, player),
      result: game.resultFor(state, player),
    };
    known.set(state, seen);
    return seen;
  }

  return {
    get view() {
      return seenIn(session.state).view;
    },
    get result() {
      return seenIn(session.state).result;
    },
    get paused() {
      return session.paused;
    },
    now: session.now,
    send(action) {
      const events = session.send({ ...action, player });
      // No listener hears of a move that did nothing, so the element is told here not to wait.
      // Other events are not passed on, since they may be a rival's.
      return events.length === 0 ? [] : undefined;
    },
    subscribe: (listener) =>
      session.subscribeToSteps(({ state, events, action }) => {
        // The session's own rejections name no player. They are for whoever sent the move.
        const addressed = events.map((event) =>
          event.type === 'rejected' ? { player: action?.player, ...event } : event,
        ) as MatchEvent<Event>[];
        listener(seenIn(state).view, game.eventsFor(addressed, player));
      }),
  };
}
