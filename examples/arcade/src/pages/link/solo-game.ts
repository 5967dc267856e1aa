import type { Playable } from '@recreo/core';
import type { RemoteSeat } from './remote-seat.js';

export type AnyGame = Playable<unknown, unknown, unknown>;

/** The board of a match of one, as the game's own element wants it. */
export function soloGame(seat: RemoteSeat): AnyGame {
  return {
    get view() {
      return seat.view.board;
    },
    get result() {
      return seat.view.players[0]?.result ?? seat.result;
    },
    now: () => seat.now() - (seat.view.startsAt ?? 0),
    send: (action) => seat.send({ type: 'move', action }),
    subscribe: (listener) =>
      seat.subscribe(({ board }, events) => {
        listener(
          board,
          events.flatMap((event) => (event.type === 'private' ? [event.event] : [])),
        );
      }),
  };
}
