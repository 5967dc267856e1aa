import type { Listener, MatchEvent, Result, Seat, SeatAction, SeatView } from '@recreo/core';
import type { Company, Entry, Profiles, Update } from '../../protocol.js';
import { RETRY_MS, type Line } from './line.js';
import { codeOf, retryMsOf } from './problem.js';

type Events = readonly MatchEvent<unknown>[];

/** Tells the page of what is not the game's business: a problem's code, or `null` once all is well. */
export type Report = (problem: string | null) => void;

/** After these, the same request may well succeed. A move that met one may also have been stored. */
const PASSING = new Set(['no-answer', 'unavailable', 'rate-limited']);

/** A seat at a table that the server holds. A move is sent until it is answered. */
export class RemoteSeat implements Seat<unknown, unknown, unknown> {
  readonly table: Entry['table'];
  view: SeatView<unknown>;
  result: Result;
  profiles: Profiles;
  /** Whether a seat is being kept for this player in a rematch. */
  rematch: boolean;
  /** Whether it was the player who asked to leave. */
  hasLeft = false;
  private seq: number;
  private offset: number;
  private isFollowing = true;
  private isClosed = false;
  private readonly unanswered = new Map<string, SeatAction<unknown>>();
  private readonly listeners = new Set<Listener<SeatView<unknown>, MatchEvent<unknown>>>();

  constructor(
    private readonly line: Line,
    { table, update, profiles, rematch }: Entry,
    private readonly report: Report,
  ) {
    this.table = table;
    this.profiles = profiles;
    this.rematch = rematch;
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
    this.hasLeft ||= action.type === 'leave';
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
      if (PASSING.has(codeOf(error))) {
        this.recover(error);
        return;
      }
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
    this.reportState();
  };

  private readonly meet = ({ table, profiles, rematch }: Company & { table: string }): void => {
    if (table !== this.table.id) return;
    // Whoever has left a waiting room is no longer sent, but may still be spoken of.
    this.profiles = { ...this.profiles, ...profiles };
    this.rematch = rematch;
    this.reportState();
  };

  private readonly lose = (): void => {
    this.isFollowing = false;
    this.reportState();
  };

  /** Holds back later moves, and soon finds out how the table stands and sends them all again. */
  private recover(error: unknown): void {
    if (!this.isFollowing) return;
    this.lose();
    setTimeout(() => void this.rejoin(), retryMsOf(error) ?? RETRY_MS);
  }

  private readonly rejoin = async (): Promise<void> => {
    const { id: table, code } = this.table;
    if (this.isClosed || this.isFollowing || !this.line.socket.connected) return;
    try {
      // By its code, a waiting room also takes back a player whom it has given up on.
      const asked =
        code && !this.hasLeft
          ? this.line.ask<Entry>('match:join', { code })
          : this.line.ask<Entry>('table:resume', { table });
      const entry = await asked;
      this.isFollowing = true;
      this.offset = entry.update.now - performance.now();
      this.meet({ ...entry, table });
      // The answers to the moves bring the news. Told now, a board would take its move for lost.
      if (this.unanswered.size === 0) this.receive(entry.update);
      for (const [id, action] of this.unanswered) void this.deliver(id, action);
    } catch (error) {
      if (!PASSING.has(codeOf(error))) {
        this.report(codeOf(error));
        return;
      }
      this.reportState();
      setTimeout(() => void this.rejoin(), retryMsOf(error) ?? RETRY_MS);
    }
  };

  private reportState(): void {
    if (this.isClosed) return;
    if (!this.line.socket.connected) this.report('offline');
    else if (this.isFollowing) this.report(null);
    else this.report(this.unanswered.size > 0 ? 'unconfirmed' : 'offline');
  }

  private tell(events: Events): void {
    for (const listener of [...this.listeners]) listener(this.view, events);
  }
}
