import type { Playable } from '@recreo/core';
import type { RemoteSeat } from './remote-seat.js';

export type AnyGame = Playable<unknown, unknown, unknown>;

/**
 * The board of a match of one, as the game's own element wants it.
 *
 * @param onDropped - Called when the element stops listening to the game.
 */
export function soloGame(seat: RemoteSeat, onDropped: () => void): AnyGame {
  return {
    get view() {
      return seat.view.board;
    },
    get result() {
      return seat.view.players[0]?.result ?? seat.result;
    },
    now: () => seat.now() - (seat.view.startsAt ?? 0),
    send: (action) => seat.send({ type: 'move', action }),
    subscribe(listener) {
      const unsubscribe = seat.subscribe(({ board }, events) => {
        listener(
          board,
          events.flatMap((event) => (event.type === 'private' ? [event.event] : [])),
        );
      });
      return () => {
        unsubscribe();
        onDropped();
      };
    },
  };
}
