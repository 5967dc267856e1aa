import type { Playable, Result } from '@recreo/core';
import { differs } from './attributes.js';
import type { BoardGame } from './board.js';

/** After this long a move counts as lost, so that the player can make it again. */
const PATIENCE_MS = 15_000;

/** A session as a board plays it: a move is pending until it is answered, and is sent only once. */
export class Outbox<Action, View> implements BoardGame<Action, View> {
  pending: readonly Action[] = [];
  private timer: number | undefined;

  /** @param onLost - Called when the pending moves have been given up for lost. */
  constructor(
    private readonly session: Playable<Action, View, unknown>,
    private readonly onChange: () => void,
    private readonly onLost: () => void,
  ) {}

  get view(): View {
    return this.session.view;
  }

  get result(): Result {
    return this.session.result;
  }

  now(): number {
    return this.session.now();
  }

  send(action: Action): void {
    if (!this.pending.every((other) => differs(other, action))) return;
    this.wait([...this.pending, action]);
    this.session.send(action);
  }

  /** A session answers moves in the order in which they were sent. */
  answer(count: number): void {
    if (count > 0) this.wait(this.pending.slice(count));
  }

  clear(): void {
    this.wait([]);
  }

  private wait(pending: readonly Action[]): void {
    this.pending = pending;
    clearTimeout(this.timer);
    this.onChange();
    if (pending.length === 0) return;
    this.timer = setTimeout(() => {
      this.clear();
      this.onLost();
    }, PATIENCE_MS);
  }
}
