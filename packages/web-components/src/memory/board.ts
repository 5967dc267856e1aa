import type { MemoryAction, MemoryEvent, MemoryView, SessionEvent } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { BoardGame, ElementBoard, Ui } from '../element/board.js';
import type { MemoryBoardKey } from './board-messages.js';
import { endScreen, verdict } from './end-screen.js';
import { facesOf, type Faces } from './face.js';
import { cellName, grid, neighbour } from './grid.js';
import { duration, levelScreen, limitsOf } from './level-screen.js';
import type { Photos } from './photos.js';

export type MemorySessionEvent = SessionEvent<MemoryEvent>;

export interface MemoryBoardOptions {
  readonly photos?: Photos;
}

/** What the tutorial adds to a level. */
interface Guidance {
  readonly header?: unknown;
  readonly caption?: string | undefined;
  readonly pointsAt?: number | undefined;
}

/** A level in play, and the totals at the end. It keeps the keyboard's place on the grid. */
export class MemoryBoard implements ElementBoard<MemoryView, MemorySessionEvent> {
  private cursor = 0;
  /** Fixed for a whole level, so that a photo that arrives late cannot change it after the cue. */
  private drawn: { level: number; faces: Faces } | undefined;

  constructor(
    private readonly ui: Ui<MemoryBoardKey>,
    private readonly game: BoardGame<MemoryAction, MemoryView>,
    private readonly options: () => MemoryBoardOptions = () => ({}),
  ) {}

  introduce(): void {
    const { ui } = this;
    const { view } = this.game;
    const { level, rows, cols } = view;
    const lines = [
      ui.t('level-number', { level }),
      ui.t('grid', { rows, cols }),
      ...limitsOf(ui, view),
    ];
    ui.announcer.say(lines.join('. '));
  }

  hear(view: MemoryView, events: readonly MemorySessionEvent[]): void {
    const { ui } = this;
    const { t, announcer } = ui;
    const totals = (): string =>
      `${t('time')}: ${duration(ui, this.game.result.timeMs)}. ${t('errors')}: ${view.errors}.`;
    for (const event of events) {
      switch (event.type) {
        case 'level-started':
          this.cursor = 0;
          this.introduce();
          ui.refocus();
          break;
        case 'showing':
          announcer.say(view.lit.map((cell) => cellName(ui, cell, view.cols)).join('; '));
          break;
        case 'recalling':
          announcer.say(t('your-turn'));
          break;
        case 'found':
        case 'missed':
          announcer.notify('');
          announcer.say(t(`cell-${event.type}`));
          break;
        case 'level-done':
          announcer.say(`${t('level-done', { level: event.level })} ${totals()}`);
          break;
        case 'gave-up':
        case 'over':
          announcer.say(
            `${verdict(ui, view)} ${t('levels')}: ${this.game.result.cleared}. ${totals()}`,
          );
          break;
        case 'rejected':
          // A pick at the wrong moment simply has no effect. Only one that was lost needs a word.
          if (!/^(not-recalling|already-picked|game-over|paused)$/.test(event.reason))
            announcer.notify(t('move-failed'));
      }
    }
  }

  press(key: string): boolean {
    if (this.game.result.over) return false;
    const next = neighbour(key, this.cursor, this.game.view);
    if (next === undefined) return false;
    this.cursor = next;
    this.ui.refocus();
    return true;
  }

  render(ending: unknown, footer?: unknown, guidance: Guidance = {}): TemplateResult {
    const { ui, game } = this;
    const { view, result } = game;
    if (result.over) return endScreen(ui, view, result, ending);

    if (this.drawn?.level !== view.level)
      this.drawn = { level: view.level, faces: facesOf(view, this.options().photos?.loaded ?? []) };
    const { faces } = this.drawn;
    const isTimed = view.phase === 'recalling' && view.endsAt !== null;
    return levelScreen(ui, {
      ...guidance,
      footer,
      view,
      result,
      faces,
      seconds: isTimed ? ui.ticker.seconds(view.endsAt - game.now()) : null,
      grid: grid(ui, view, faces, {
        cursor: Math.min(this.cursor, view.rows * view.cols - 1),
        pending: game.pending.flatMap((move) => (move.type === 'pick' ? [move.cell] : [])),
        pointsAt: guidance.pointsAt,
        moveCursor: (cell) => {
          // An arrow key has moved it already, and drawn the grid once.
          if (cell !== this.cursor) ui.requestUpdate();
          this.cursor = cell;
        },
        pick: (cell) => {
          if (game.view.phase === 'recalling') game.send({ type: 'pick', cell });
        },
      }),
    });
  }
}
