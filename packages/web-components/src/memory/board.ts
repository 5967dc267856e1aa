import type { MemoryAction, MemoryEvent, MemoryView, SessionEvent } from '@recreo/core';
import { memoryController, type MemoryController } from '@recreo/core/controllers';
import type { TemplateResult } from 'lit';
import type { Board, BoardGame, Ui } from '../authoring/index.js';
import type { MemoryBoardKey } from './board-messages.js';
import { facesOf, type Faces } from './face.js';
import { grid } from './grid.js';
import { endScreen, levelScreen } from './level-screens.js';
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

/** A level in play, and the totals at the end, drawn from a `memoryController`. */
export class MemoryBoard implements Board<MemoryView, MemorySessionEvent> {
  private readonly controller: MemoryController;
  /** Fixed for a whole level, so that a photo that arrives late cannot change it after the cue. */
  private drawn: { level: number; faces: Faces } | undefined;

  constructor(
    private readonly ui: Ui<MemoryBoardKey>,
    private readonly game: BoardGame<MemoryAction, MemoryView, MemorySessionEvent>,
    private readonly options: () => MemoryBoardOptions = () => ({}),
  ) {
    this.controller = memoryController(game, { translate: ui.t, announcer: ui.announcer });
    this.controller.subscribe(ui.requestUpdate);
  }

  introduce(): void {
    this.controller.introduce();
  }

  hear(_: MemoryView, events: readonly MemorySessionEvent[]): void {
    if (events.some(({ type }) => type === 'level-started')) this.ui.refocus();
  }

  /** A cell is a button, which takes Enter and a space itself. */
  press(key: string): boolean {
    const isUsed = key !== 'Enter' && key !== ' ' && this.controller.press(key);
    if (isUsed) this.ui.refocus();
    return isUsed;
  }

  render(ending: unknown, footer?: unknown, guidance: Guidance = {}): TemplateResult {
    const { ui, controller } = this;
    const snapshot = controller.getSnapshot();
    const { view } = snapshot;
    if (snapshot.over) return endScreen(ui, snapshot, ending);

    if (this.drawn?.level !== view.level)
      this.drawn = { level: view.level, faces: facesOf(view, this.options().photos?.loaded ?? []) };
    const { faces } = this.drawn;
    const isTimed = view.phase === 'recalling' && view.endsAt !== null;
    return levelScreen(ui, snapshot, {
      ...guidance,
      footer,
      faces,
      seconds: isTimed ? ui.ticker.seconds(view.endsAt - this.game.now()) : null,
      grid: grid(ui, controller, snapshot, faces, guidance.pointsAt),
    });
  }
}
