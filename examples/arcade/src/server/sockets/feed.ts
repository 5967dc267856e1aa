import type { MatchEvent, SeatAction } from '@recreo/core';
import type { Update } from '../../protocol.js';
import type { Events, Table, Watcher } from '../tables/table.js';

interface Outlet {
  update(update: Update): void;
  /** The players or their ratings have changed. */
  profiles(): void;
}

/** What one connection is told of one table: its own player's view, and nothing else. */
export class Feed implements Watcher {
  private untold: MatchEvent<unknown>[] | null = null;
  private movesUnderWay = 0;

  constructor(
    readonly table: Table,
    readonly player: string,
    private readonly outlet: Outlet,
  ) {
    table.watchers.add(this);
  }

  hear(events: Events): void {
    (this.untold ??= []).push(...events);
    // The answer to a move carries the news, which saves a message for each.
    if (this.movesUnderWay === 0) this.outlet.update(this.take());
    if (events.some(({ type }) => type === 'joined' || type === 'over')) this.outlet.profiles();
  }

  async play(action: SeatAction<unknown>, moveId: string): Promise<Update> {
    this.movesUnderWay++;
    try {
      return this.take(await this.table.play(this.player, action, moveId));
    } finally {
      this.movesUnderWay--;
      if (this.untold) this.outlet.update(this.take());
    }
  }

  take(rejections: Events = []): Update {
    const { table, player } = this;
    const { state, seq } = table.position;
    const events = [...(this.untold ?? []), ...rejections];
    this.untold = null;
    return {
      table: table.row.id,
      seq,
      now: table.now(),
      view: table.rules.viewFor(state, player),
      result: table.rules.resultFor(state, player),
      events,
    };
  }

  close(): void {
    this.table.watchers.delete(this);
  }
}
