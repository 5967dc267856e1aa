import type { MatchEvent, Result, SeatAction, SeatView } from '@recreo/core';
import { createRemote, type Remote } from '@recreo/core/remote';
import type { Company, Entry, Profiles, Update } from '../../protocol.js';
import type { Connection } from './connection.js';
import { codeOf, Problem, retryMsOf } from './problem.js';

type AnyRemote = Remote<SeatAction<unknown>, SeatView<unknown>, MatchEvent<unknown>>;

/** Gives the page the code of a problem with the server, or `null` once all is well. */
export type Report = (problem: string | null) => void;

/** What is reported once the room's code leads to another table. */
export const NEXT_RACE = 'next-race';

/** After these, the same request may well succeed. A move that met one may also have been stored. */
const TEMPORARY = new Set(['no-answer', 'unavailable', 'rate-limited']);

/** A seat at a table that the server holds, and the profiles of those at that table. */
export class RemoteSeat {
  readonly table: Entry['table'];
  readonly now: AnyRemote['now'];
  readonly subscribe: AnyRemote['subscribe'];
  profiles: Profiles;
  /** Whether a seat is being kept for this player in a rematch. */
  rematch: boolean;
  /** Whether it was the player who asked to leave. */
  hasLeft = false;
  private isClosed = false;
  private readonly remote: AnyRemote;

  constructor(
    private readonly connection: Connection,
    { table, update, profiles, rematch }: Entry,
    private readonly report: Report,
  ) {
    this.table = table;
    this.profiles = profiles;
    this.rematch = rematch;
    this.remote = createRemote(
      {
        open: () => this.rejoin(),
        send: async (action: SeatAction<unknown>, id) =>
          (await connection.ask<{ update: Update }>('table:move', { table: table.id, id, action }))
            .update,
        keepsOrder: true,
        isRefusal: (error) => !TEMPORARY.has(codeOf(error)),
        retryMs: retryMsOf,
      },
      update,
      { onStatus: () => this.reportState() },
    );
    this.now = this.remote.now;
    this.subscribe = this.remote.subscribe;
    this.subscribe(() => this.reportState());
    this.listen('on');
  }

  get view(): SeatView<unknown> {
    return this.remote.view;
  }

  get result(): Result {
    return this.remote.result;
  }

  get pending(): readonly SeatAction<unknown>[] {
    return this.remote.pending;
  }

  send(action: SeatAction<unknown>): void {
    this.hasLeft ||= action.type === 'leave';
    this.remote.send(action);
  }

  close(): void {
    this.isClosed = true;
    this.remote.close();
    this.listen('off');
  }

  private listen(switched: 'on' | 'off'): void {
    const { socket } = this.connection;
    socket[switched]('table:update', this.receiveUpdate);
    socket[switched]('table:profiles', this.receiveProfiles);
    socket[switched]('table:deleted', this.remote.refresh);
    // A new connection follows no table until it is asked to.
    socket[switched]('disconnect', this.remote.refresh);
    socket[switched]('connect', this.remote.refresh);
  }

  private async rejoin(): Promise<Update> {
    const { id: table, code, kind } = this.table;
    if (!this.connection.socket.connected) throw new Error('There is no connection.');
    // Joining by the code also gets a new seat for a player who lost theirs by being away.
    const entry = await (code && !this.hasLeft
      ? this.connection.ask<Entry>(kind === 'class' ? 'class:join' : 'match:join', { code })
      : this.connection.ask<Entry>('table:resume', { table }));
    if (entry.table.id !== table) throw new Problem({ code: NEXT_RACE });
    this.receiveProfiles({ ...entry, table });
    return entry.update;
  }

  private readonly receiveUpdate = (update: Update): void => {
    if (update.table === this.table.id) this.remote.receive(update);
  };

  private readonly receiveProfiles = ({
    table,
    profiles,
    rematch,
  }: Company & { table: string }): void => {
    if (table !== this.table.id) return;
    // Old profiles are kept, because an announcement may still name someone who has left.
    this.profiles = { ...this.profiles, ...profiles };
    this.rematch = rematch;
    this.reportState();
  };

  private reportState(): void {
    if (this.isClosed) return;
    const { status, error, pending } = this.remote;
    const isUnconfirmed = this.connection.socket.connected && pending.length > 0;
    if (status === 'offline') this.report(isUnconfirmed ? 'unconfirmed' : 'offline');
    else this.report(status === 'refused' ? codeOf(error) : null);
  }
}
