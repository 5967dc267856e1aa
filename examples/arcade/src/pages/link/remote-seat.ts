import type { Listener, MatchEvent, Result, Seat, SeatAction, SeatView } from '@recreo/core';
import type { Entry, Profiles, Update } from '../../protocol.js';
import { codeOf, Problem } from './api.js';
import { RETRY_MS, type Line } from './line.js';

type Events = readonly MatchEvent<unknown>[];

/** Tells the page of what is not the game's business: a problem's code, or `null` once all is well. */
export type Report = (problem: string | null) => void;

/** A seat at a table that the server holds. A move is sent until it is answered. */
export class RemoteSeat implements Seat<unknown, unknown, unknown> {
  readonly table: Entry['table'];
  view: SeatView<unknown>;
  result: Result;
  profiles: Profiles;
  private seq: number;
  private offset: number;
  private isFollowing = true;
  private isClosed = false;
  private readonly unanswered = new Map<string, SeatAction<unknown>>();
  private readonly listeners = new Set<Listener<SeatView<unknown>, MatchEvent<unknown>>>();

  constructor(
    private readonly line: Line,
    { table, update, profiles }: Entry,
    private readonly report: Report,
  ) {
    this.table = table;
    this.profiles = profiles;
    this.view = update.view;
    this.result = update.result;
    this.seq = update.seq;
    this.offset = update.now - performance.now();
    this.listen('on');
  }

  now(): number {
    return Math.floor(performance.now() + this.offset);
  }

  send(action: SeatAction<unknown>): void {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.unanswered.set(id, action);
    if (this.isFollowing) void this.deliver(id, action);
  }

  subscribe(listener: Listener<SeatView<unknown>, MatchEvent<unknown>>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.isClosed = true;
    this.listen('off');
  }

  private listen(switched: 'on' | 'off'): void {
    const { socket } = this.line;
    socket[switched]('table:update', this.receive);
    socket[switched]('table:profiles', this.meet);
    socket[switched]('disconnect', this.lose);
    socket[switched]('connect', this.rejoin);
  }

  private async deliver(id: string, action: SeatAction<unknown>): Promise<void> {
    const move = { table: this.table.id, id, action };
    try {
      const { update } = await this.line.ask<{ update: Update }>('table:move', move);
      this.unanswered.delete(id);
      this.receive(update);
    } catch (error) {
      if (!(error instanceof Problem) && !this.line.socket.connected) return;
      this.unanswered.delete(id);
      const { player } = this.view;
      const event = { type: 'rejected', reason: 'unavailable' };
      const refusal =
        action.type === 'move' ? { type: 'private', player, event } : { ...event, player };
      this.tell([refusal as MatchEvent<unknown>]);
      if (!this.isClosed) this.report(codeOf(error));
    }
  }

  private readonly receive = ({ table, seq, now, view, result, events }: Update): void => {
    if (table !== this.table.id || this.isClosed) return;
    // The message that took least time to arrive tells the time best.
    this.offset = Math.max(this.offset, now - performance.now());
    if (seq > this.seq) Object.assign(this, { seq, view, result });
    this.tell(events);
    this.report(null);
  };

  private readonly meet = ({ table, profiles }: { table: string; profiles: Profiles }): void => {
    if (table !== this.table.id) return;
    this.profiles = { ...this.profiles, ...profiles };
    this.report(null);
  };

  private readonly lose = (): void => {
    this.isFollowing = false;
    this.report('offline');
  };

  private readonly rejoin = async (): Promise<void> => {
    const { id: table, code } = this.table;
    if (this.isClosed || this.isFollowing || !this.line.socket.connected) return;
    try {
      // By its code, a waiting room also takes back a player whom it has given up on.
      const asked = code
        ? this.line.ask<Entry>('match:join', { code })
        : this.line.ask<Entry>('table:resume', { table });
      const { update, profiles } = await asked;
      this.isFollowing = true;
      this.offset = -Infinity;
      this.profiles = profiles;
      this.receive(update);
      for (const [id, action] of this.unanswered) void this.deliver(id, action);
    } catch (error) {
      const problem = codeOf(error);
      this.report(problem);
      if (/^(unavailable|rate-limited)$/.test(problem))
        setTimeout(() => void this.rejoin(), RETRY_MS);
    }
  };

  private tell(events: Events): void {
    for (const listener of [...this.listeners]) listener(this.view, events);
  }
}
