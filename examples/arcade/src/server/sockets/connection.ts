import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { TEACHER } from '../../class-protocol.js';
import type { Entry, ServerMessages, Update } from '../../protocol.js';
import type { Visitor } from '../accounts/visitor.js';
import { teaches } from '../classes/rooms.js';
import type { RateLimits } from '../rate-limits.js';
import { asRefusal, parse, Refusal } from '../refusal.js';
import type { Hall } from '../tables/hall.js';
import { kindOf } from '../tables/kinds.js';
import { playerOf } from '../tables/roster.js';
import { notSeated, Seating } from '../tables/seating.js';
import type { Table } from '../tables/table.js';
import { Feed } from './feed.js';
import { actionFor, ENTRIES, moveMessage, ofTable } from './messages.js';

export interface Venue {
  readonly hall: Hall;
  readonly limits: RateLimits;
  readonly log: Logger;
}

/** One socket, which is its cookie's player and follows one table at a time. */
export class Connection {
  private feed: Feed | undefined;
  private entries = 0;

  constructor(
    private readonly socket: Socket<Record<string, never>, ServerMessages>,
    private readonly visitor: Visitor,
    private readonly venue: Venue,
  ) {}

  listen(): void {
    this.socket.on('disconnect', () => {
      const { feed, venue, visitor } = this;
      if (!feed) return;
      feed.close();
      new Seating(venue.hall, visitor.id)
        .walkAway(feed.table, feed.player)
        .catch((err: unknown) => venue.log.warn({ err }, 'absence not noted'));
    });
    this.socket.onAny((name: unknown, ...rest: unknown[]) => {
      const last = rest.at(-1);
      const reply = typeof last === 'function' ? (last as (answer: object) => void) : undefined;
      this.answer(name, rest[0]).then(reply, (error: unknown) => {
        const { body } = asRefusal(error, this.venue.log);
        reply?.(body);
      });
    });
  }

  private async answer(name: unknown, message: unknown): Promise<Entry | { update?: Update }> {
    const { hall, limits } = this.venue;
    const { id: player, expiresAt } = this.visitor;
    limits.spend('messagesByPlayer', player);
    if (hall.database.now() > expiresAt) throw new Refusal('not-logged-in', 'Log in again.', 401);
    if (name === 'table:move') return { update: await this.move(message) };

    const seating = new Seating(hall, player);
    if (name === 'solo:dismiss') {
      await seating.solo.dismiss(parse(ofTable, message).table);
      return {};
    }
    const enter = ENTRIES.get(name as string);
    if (!enter) throw new Refusal('unknown-message', 'There is no such message.', 404);
    limits.spend('entriesByPlayer', player);
    limits.spend('entriesByAddress', limits.addressOf(this.socket.request));
    const turn = ++this.entries;
    return hall.holding(await enter(seating, message), (table) => this.follow(table, turn));
  }

  private move(message: unknown): Promise<Update> {
    const { table, id, action } = parse(moveMessage, message);
    const { feed } = this;
    if (feed?.table.row.id !== table)
      throw new Refusal('not-seated', 'This connection has no seat at that table.', 403);
    // A seat that a guest took, once given up, cannot be taken again in that guest's name.
    if (action.type === 'join' && feed.player !== this.visitor.id) throw notSeated();
    return feed.play(actionFor(feed.table.rules, feed.player, action), id);
  }

  private async follow(table: Table, turn: number): Promise<Entry> {
    const { socket } = this;
    const { hall, log } = this.venue;
    const { seq } = table.position;
    await hall.rollCall.call([table]);
    const player = await this.playerAt(table);
    if (player === undefined) throw notSeated();

    const callRoll = (): Promise<unknown> =>
      hall.rollCall.afterMove(table).catch((err: unknown) => log.warn({ err }, 'roll not called'));
    const feed: Feed = new Feed(table, player, {
      update: (update) => socket.emit('table:update', update),
      company: (company) => socket.emit('table:profiles', { table: table.row.id, ...company }),
      deleted: () => {
        if (this.feed === feed) this.feed = undefined;
        socket.emit('table:deleted', { table: table.row.id });
      },
      callRoll,
    });
    // Of two requests that overlap, the later one decides which table is followed.
    if (turn !== this.entries || socket.disconnected) {
      feed.close();
    } else {
      this.feed?.close();
      this.feed = feed;
    }
    // Someone may have joined, or the match ended, while the roll was called.
    if (table.position.seq !== seq) await callRoll();
    if (table.position.isPaused) await table.catchUp();

    const { id, code, game, lang, kind, ranked, createdAt } = table.row;
    const { lifetimeMs } = kindOf(table.row);
    const expiry = lifetimeMs !== undefined && { expiresAt: createdAt + lifetimeMs };
    const entered = { id, code, game, lang, kind, ranked: ranked === 1, ...expiry };
    return { table: entered, update: feed.take(), ...feed.company };
  }

  private async playerAt({ row, roster }: Table): Promise<string | undefined> {
    const { id } = this.visitor;
    const { db } = this.venue.hall.database;
    return row.teacherId && (await teaches(db, id, row.id)) ? TEACHER : playerOf(roster, id);
  }
}
