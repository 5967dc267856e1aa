import type { Result, Seat, SeatView } from '@recreo/core';
import type { Board, Stage, Table } from '../element/board.js';
import { HangmanBoard } from '../hangman/board.js';
import type { Drawing } from '../hangman/figure.js';
import { MemoryBoard } from '../memory/board.js';
import { WordleBoard } from '../wordle/board.js';
import type { MatchKey } from './messages.js';

export type AnySeat = Seat<unknown, unknown, unknown>;
export type AnySeatView = SeatView<unknown>;

/** A seat's own game as a table: its board, its result, and time from the end of the countdown. */
function tableAt<Action, View>(seat: AnySeat): Table<Action, View> {
  return {
    get view() {
      return seat.view.board as View;
    },
    get result() {
      return seat.view.players.find(({ id }) => id === seat.view.player)?.result as Result;
    },
    now: () => seat.now() - (seat.view.startsAt ?? 0),
    send: (action) => seat.send({ type: 'move', action }),
  };
}

/** The board for a seat's game, or none for a game that the host draws itself. */
export function boardAt(
  stage: Stage<MatchKey>,
  seat: AnySeat,
  drawing: () => Drawing,
): Board<unknown, unknown> | undefined {
  switch (seat.view.game) {
    case 'hangman':
      return new HangmanBoard(stage, tableAt(seat), { drawing });
    case 'wordle':
      return new WordleBoard(stage, tableAt(seat));
    case 'memory':
      return new MemoryBoard(stage, tableAt(seat));
    default:
      return undefined;
  }
}
