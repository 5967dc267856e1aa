import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import type { Entry, ServerMessages, Update } from '../../protocol.js';
import type { Visitor } from '../accounts/auth.js';
import type { RateLimits } from '../rate-limits.js';
import { asRefusal, parse, Refusal } from '../refusal.js';
import type { Hall } from '../tables/hall.js';
import { Seating } from '../tables/seating.js';
import { Feed } from './feed.js';
import { actionFor, ENTRIES, moveMessage } from './messages.js';
import { readProfiles, sharedProfiles } from './profiles.js';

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
    this.socket.on('disconnect', () => this.feed?.close());
    this.socket.onAny((name: unknown, ...rest: unknown[]) => {
      const last = rest.at(-1);
      const reply = typeof last === 'function' ? (last as (answer: object) => void) : undefined;
      this.answer(name, rest[0]).then(reply, (error: unknown) => {
        const { body } = asRefusal(error, this.venue.log);
        reply?.(body);
      });
    });
  }

  private async answer(name: unknown, message: unknown): Promise<Entry | { update: Update }> {
    const { hall, limits } = this.venue;
    const { id: player, expiresAt } = this.visitor;
    limits.spend('messagesByPlayer', player);
    if (hall.database.now() > expiresAt) throw new Refusal('not-logged-in', 'Log in again.', 401);
    if (name === 'table:move') return { update: await this.move(message) };

    const enter = ENTRIES.get(name as string);
    if (!enter) throw new Refusal('unknown-message', 'There is no such message.', 404);
    limits.spend('entriesByPlayer', player);
    limits.spend('entriesByAddress', limits.addressOf(this.socket.request));
    const turn = ++this.entries;
    return this.follow(await enter(new Seating(hall, player), message), turn);
  }

  private move(message: unknown): Promise<Update> {
    const { table, id, action } = parse(moveMessage, message);
    const { feed } = this;
    if (feed?.table.row.id !== table)
      throw new Refusal('not-seated', 'This connection has no seat at that table.', 403);
    return feed.play(actionFor(feed.table.rules, feed.player, action), id);
  }

  private async follow(tableId: string, turn: number): Promise<Entry> {
    const { socket } = this;
    const { hall, log } = this.venue;
    const { db } = hall.database;
    const profiles = await readProfiles(db, tableId);
    const table = await hall.open(tableId);
    const sendProfiles = (reading: Promise<Entry['profiles']>): void => {
      reading.then(
        (profiles) => socket.emit('table:profiles', { table: tableId, profiles }),
        (err: unknown) => log.warn({ err }, 'profiles not sent'),
      );
    };
    const feed = new Feed(table, this.visitor.id, {
      update: (update) => socket.emit('table:update', update),
      profiles: () => sendProfiles(sharedProfiles(db, table)),
    });
    // Of two requests that overlap, the later one decides which table is followed.
    if (turn !== this.entries || socket.disconnected) {
      feed.close();
    } else {
      this.feed?.close();
      this.feed = feed;
    }
    // Someone may have joined, or the match ended, between the two readings above.
    if (table.view.phase === 'over' || table.view.players.some(({ id }) => !(id in profiles)))
      setImmediate(() => sendProfiles(readProfiles(db, tableId)));

    const { id, code, game, kind, ranked } = table.row;
    return { table: { id, code, game, kind, ranked: ranked === 1 }, update: feed.take(), profiles };
  }
}
