import type { MemoryAction, MemoryEvent, MemoryView, SessionEvent } from '@recreo/core';
import type { TemplateResult } from 'lit';
import type { Board, Stage, Table } from '../element/board.js';
import type { MemoryBoardKey } from './board-messages.js';
import { endScreen, verdict } from './end-screen.js';
import { facesOf, type Faces } from './face.js';
import { cellName, grid, neighbour } from './grid.js';
import { duration, levelScreen, limitsOf } from './level-screen.js';
import type { Photos } from './photos.js';

type Heard = SessionEvent<MemoryEvent>;

/** What the tutorial, or practice, adds to a level. */
export interface Extras {
  readonly header?: unknown;
  readonly caption?: string | undefined;
  readonly footer?: unknown;
  readonly pointsAt?: number | undefined;
}

/** A level in play, and the totals at the end. The keyboard's place on the grid is here. */
export class MemoryBoard implements Board<MemoryView, Heard> {
  private cursor = 0;
  /** Fixed for a whole level, so that a photo that arrives late cannot change it after the cue. */
  private drawn: { level: number; faces: Faces } | undefined;

  constructor(
    private readonly stage: Stage<MemoryBoardKey>,
    private readonly table: Table<MemoryAction, MemoryView>,
    private readonly photos?: Photos,
  ) {}

  introduce(): void {
    const { stage } = this;
    const { view } = this.table;
    const { level, rows, cols } = view;
    const lines = [
      stage.t('level-number', { level }),
      stage.t('grid', { rows, cols }),
      ...limitsOf(stage, view),
    ];
    stage.announcer.say(lines.join('. '));
  }

  hear(view: MemoryView, events: readonly Heard[]): void {
    const { stage } = this;
    const { t, announcer } = stage;
    const totals = (): string =>
      `${t('time')}: ${duration(stage, this.table.result.timeMs)}. ${t('errors')}: ${view.errors}.`;
    for (const event of events) {
      switch (event.type) {
        case 'level-started':
          this.cursor = 0;
          this.introduce();
          stage.refocus();
          break;
        case 'showing':
          announcer.say(view.lit.map((cell) => cellName(stage, cell, view.cols)).join('; '));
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
            `${verdict(stage, view.outcome)} ${t('levels')}: ${this.table.result.cleared}. ${totals()}`,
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
    if (this.table.result.over) return false;
    const next = neighbour(key, this.cursor, this.table.view);
    if (next === undefined) return false;
    this.cursor = next;
    this.stage.refocus();
    return true;
  }

  render(ending: unknown, extras: Extras = {}): TemplateResult {
    const { stage, table } = this;
    const { view, result } = table;
    if (result.over) return endScreen(stage, view.outcome, result, ending);

    if (this.drawn?.level !== view.level)
      this.drawn = { level: view.level, faces: facesOf(view, this.photos?.loaded ?? []) };
    const { faces } = this.drawn;
    const isTimed = view.phase === 'recalling' && view.endsAt !== null;
    return levelScreen(stage, {
      ...extras,
      view,
      result,
      faces,
      seconds: isTimed ? stage.ticker.seconds(view.endsAt - table.now()) : null,
      grid: grid(stage, view, faces, {
        cursor: Math.min(this.cursor, view.rows * view.cols - 1),
        pointsAt: extras.pointsAt,
        moveCursor: (cell) => {
          // An arrow key has moved it already, and drawn the grid once.
          if (cell !== this.cursor) stage.requestUpdate();
          this.cursor = cell;
        },
        pick: (cell) => {
          if (table.view.phase === 'recalling') table.send({ type: 'pick', cell });
        },
      }),
    });
  }
}
