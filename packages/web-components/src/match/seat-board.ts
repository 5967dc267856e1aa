import type { Listener, MatchEvent, Result, SeatAction, SeatView } from '@recreo/core';
import { html, type TemplateResult } from 'lit';
import type { Board, BoardGame } from '../element/board.js';
import { answersIn, type BoardOptions } from '../element/description.js';
import { openBoard } from '../element/open-board.js';
import type { MatchGame, MatchGames } from './match-games.js';

export type AnySeatView = SeatView<unknown>;
export type SeatGame = BoardGame<SeatAction<unknown>, AnySeatView>;
type Events = readonly MatchEvent<unknown>[];

const ownResult = ({ players, player }: AnySeatView): Result | null =>
  players.find(({ id }) => id === player)?.result ?? null;

const boardEvents = (events: Events): unknown[] =>
  events.flatMap((event) => (event.type === 'private' ? [event.event] : []));

/** The player's own game, whose time runs from the end of the countdown. */
const gameAt = (
  seat: SeatGame,
  listeners: Set<Listener<unknown, unknown>>,
): BoardGame<unknown, unknown> => ({
  get view() {
    return seat.view.board;
  },
  get result() {
    return ownResult(seat.view) as Result;
  },
  get pending() {
    return seat.pending.flatMap((sent) => (sent.type === 'move' ? [sent.action] : []));
  },
  now: () => seat.now() - (seat.view.startsAt ?? 0),
  send: (action) => seat.send({ type: 'move', action }),
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
});

/** How many of a seat's pending moves some news answers, in the lobby or on the board. */
export function seatAnswers(
  game: MatchGame | undefined,
  view: AnySeatView,
  events: Events,
): number {
  // A match withholds the last events of a game that may show its answer.
  if (ownResult(view)?.over && view.board === null) return Infinity;
  const inLobby = events.filter((event) => {
    const isOwn = 'player' in event && event.player === view.player;
    return event.type === 'rejected' || (isOwn && ['joined', 'ready', 'left'].includes(event.type));
  });
  const onBoard =
    game && view.board !== null ? answersIn(game.description, view.board, boardEvents(events)) : 0;
  return inLobby.length + onBoard;
}

/** A seat as the board of its own game. */
export class SeatBoard implements Board<AnySeatView, MatchEvent<unknown>> {
  private readonly listeners = new Set<Listener<unknown, unknown>>();
  private opened: { game: MatchGame; board: Board<unknown, unknown> } | undefined;

  constructor(
    private readonly games: MatchGames,
    private readonly seat: SeatGame,
    private readonly options: () => BoardOptions,
  ) {}

  /**
   * There is no board before play, nor for someone who only watches. It is opened when first
   * needed, so that a board always has a view, and a page may set `games` after `session`.
   */
  private get inner(): Board<unknown, unknown> | undefined {
    const { seat } = this;
    const game = this.games.find(seat.view.game);
    if (!game || seat.view.board === null) return undefined;
    if (this.opened?.game !== game) {
      this.listeners.clear();
      const board = openBoard(
        game.description,
        game.ui,
        gameAt(seat, this.listeners),
        this.options,
      );
      this.opened = { game, board };
    }
    return this.opened.board;
  }

  introduce(): void {
    this.inner?.introduce?.();
  }

  hear({ board }: AnySeatView, events: Events): void {
    if (board === null) return;
    if (events.some(({ type }) => type === 'started')) this.introduce();
    const { inner } = this;
    for (const listener of this.listeners) listener(board, boardEvents(events));
    inner?.hear?.(board, boardEvents(events));
  }

  press(key: string): boolean {
    return this.inner?.press?.(key) ?? false;
  }

  render(ending: unknown): TemplateResult {
    const { view } = this.seat;
    const isOut = ownResult(view)?.over;
    if (isOut && view.board === null)
      return html`<section class="screen centred paper" tabindex="-1" data-focus>
        ${ending}
      </section>`;
    return this.inner?.render(ending) ?? html`<slot name="board"></slot>${isOut ? ending : null}`;
  }
}
