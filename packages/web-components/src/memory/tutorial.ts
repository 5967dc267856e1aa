import {
  createSession,
  memory,
  type Listener,
  type MemoryAction,
  type MemoryEvent,
  type MemoryView,
  type SessionEvent,
} from '@recreo/core';
import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import {
  backBar,
  button,
  heading,
  SessionHolder,
  type BoardGame,
  type Ui,
} from '../authoring/index.js';
import { MemoryBoard } from './board.js';
import type { MemoryKey } from './messages.js';
import type { Choices } from './records.js';

const LEVEL = { rows: 3, cols: 3, targets: 3 };
/** The finger rests on a cell this long before it picks it. */
const FINGER_MS = 800;
const NOT_YET = [{ type: 'rejected', reason: 'not-recalling' }];

/** A real run of two small levels. A finger plays the first from what it saw; the player, the second. */
export class Tutorial implements ReactiveController {
  private readonly holder: SessionHolder<MemoryAction, MemoryView, SessionEvent<MemoryEvent>>;
  private board: MemoryBoard | undefined;
  private tell: Listener<MemoryView, SessionEvent<MemoryEvent>> | undefined;
  private seen: number[] = [];
  private timer: number | undefined;

  constructor(
    host: ReactiveControllerHost & HTMLElement,
    private readonly ui: Ui<MemoryKey>,
  ) {
    this.holder = new SessionHolder(host, (view, events) => this.hear(view, events));
    host.addController(this);
  }

  start({ mode }: Choices): void {
    const pace = { showMs: 2000, doneMs: 1500 };
    const session = createSession(
      memory({ levels: [LEVEL, LEVEL], look: 'plain', maxErrors: null, mode, pace }),
    );
    const game: BoardGame<MemoryAction, MemoryView, SessionEvent<MemoryEvent>> = {
      get view() {
        return session.view;
      },
      get result() {
        return session.result;
      },
      pending: [],
      now: session.now,
      send: (action) => (session.view.level > 1 ? session.send(action) : NOT_YET),
      subscribe: (listener) => {
        this.tell = listener;
        return () => (this.tell = undefined);
      },
    };
    this.seen = [];
    this.board = new MemoryBoard(this.ui, game);
    this.holder.hold(session, session);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.holder.hold(null);
  }

  press(key: string): boolean {
    return this.board?.press(key) ?? false;
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  render(playNow: () => void, back: () => void): TemplateResult {
    const { ui } = this;
    const { t } = ui;
    const view = this.holder.session?.view;
    if (!view || !this.board || view.phase === 'over') {
      return html`
        <section class="screen centred paper">
          ${heading(t('tutorial-done'))}
          <div class="stack">
            ${button(t('play'), playNow, { primary: true })} ${button(t('menu'), back)}
          </div>
        </section>
      `;
    }
    const pointsAt = this.nextPick(view);
    return this.board.render(null, null, {
      header: backBar(ui, html`<h2 part="title">${t('tutorial')}</h2>`, back),
      caption: pointsAt === undefined ? undefined : t('like-this'),
      pointsAt,
    });
  }

  private nextPick({ level, phase, found }: MemoryView): number | undefined {
    return level === 1 && phase === 'recalling' ? this.seen[found.length] : undefined;
  }

  private hear(view: MemoryView, events: readonly SessionEvent<MemoryEvent>[]): void {
    const cell = this.nextPick(view);
    this.seen = [...new Set([...this.seen, ...view.lit])];
    this.tell?.(
      view,
      cell === undefined ? events : events.filter(({ type }) => type !== 'recalling'),
    );
    this.board?.hear(view, events);
    this.ui.requestUpdate();

    clearTimeout(this.timer);
    const { session } = this.holder;
    if (cell === undefined || session?.paused) return;
    this.timer = setTimeout(() => session?.send({ type: 'pick', cell }), FINGER_MS);
  }
}
