import type { GameChoice } from '../../protocol.js';
import { ClassSeating } from '../classes/class-seating.js';
import { Refusal } from '../refusal.js';
import { UNREADY } from './absentees.js';
import type { Hall } from './hall.js';
import { kindOf } from './kinds.js';
import { createTable, findTable } from './new-table.js';
import { noSuchRoom } from './room-code.js';
import { SoloGames } from './solo-games.js';
import type { Table } from './table.js';
import { waitingRoom } from './waiting-room.js';

const QUICK_TRIES = 20;

export const notSeated = (): Refusal =>
  new Refusal('not-seated', 'You have no seat at that table.', 403);

const isWatching = ({ watchers }: Table, player: string): boolean =>
  [...watchers].some((watcher) => watcher.player === player);

/** The ways in which a user comes to sit at a table. Each gives the table's id. */
export class Seating {
  readonly solo: SoloGames;
  readonly classes: ClassSeating;

  constructor(
    private readonly hall: Hall,
    private readonly userId: string,
  ) {
    this.solo = new SoloGames(hall, userId);
    this.classes = new ClassSeating(hall, userId);
  }

  async createRoom(choice: GameChoice): Promise<string> {
    return this.join(await createTable(this.hall, choice));
  }

  async joinRoom(code: string): Promise<string> {
    const id = await findTable(this.hall.database.db, 'code', code);
    if (!id) throw noSuchRoom();
    if (kindOf((await this.hall.open(id)).row).hasNicknames)
      throw new Refusal('class-code', 'That code is for class:join.', 409);
    return (await this.hasSeat(id)) ? id : this.join((await this.latestAfter(id)).row.id);
  }

  /** One at a time, or a crowd would all find the same room, and all but a few find it full. */
  quickMatch(choice: GameChoice): Promise<string> {
    const { hall } = this;
    return hall.quickQueue.run(async () => {
      for (let tries = 1; ; tries++) {
        try {
          const room = await waitingRoom(hall, choice);
          const opened = { kind: 'quick', queue: `${choice.game} ${choice.lang}` } as const;
          return await this.join(room ?? (await createTable(hall, choice, opened)));
        } catch (error) {
          // The room may have filled or started since it was found.
          if (!(error instanceof Refusal) || tries === QUICK_TRIES) throw error;
        }
      }
    });
  }

  /** Everyone who asks for a rematch of one table meets in one room, also after missing some. */
  async rematch(id: string): Promise<string> {
    const { row, view } = await this.hall.open(await this.resume(id));
    if (!kindOf(row).hasRematch || view.phase !== 'over')
      throw new Refusal('not-over', 'Only a finished match has a rematch.', 409);
    const played = await this.latestAfter(id);
    const isOver = played.view.phase === 'over';
    const next = isOver
      ? await this.hall.open(await createTable(this.hall, row, { rematchOf: played.row.id }))
      : played;
    const isFirst = isOver && next.view.players.length === 0;
    await this.join(next.row.id);
    if (isFirst) await this.keepSeats(played, next);
    return next.row.id;
  }

  async resume(id: string): Promise<string> {
    if (!(await this.hasSeat(id))) throw notSeated();
    return id;
  }

  /** Nobody starts a match with someone whose last page has closed, or waits for them in a rematch. */
  async walkAway(table: Table, player: string): Promise<void> {
    const { hall, userId } = this;
    const own = table.view.players.find(({ id }) => id === player);
    if (!own || !kindOf(table.row).hasRematch || isWatching(table, player)) return;
    if (!own.result && own.ready) await table.play(player, UNREADY);
    if (!own.result?.over) return;
    await hall.rollCall.markGone(table, player);
    const id = await findTable(hall.database.db, 'rematchOf', table.row.id);
    const next = id === undefined ? null : await hall.open(id);
    if (next?.view.phase === 'lobby' && !isWatching(next, userId))
      await next.play(userId, { type: 'leave' });
  }

  /** The table itself or, once it is over, the last of its rematches. */
  private async latestAfter(id: string): Promise<Table> {
    const next = await findTable(this.hall.database.db, 'rematchOf', id);
    return next === undefined ? this.hall.open(id) : this.latestAfter(next);
  }

  /** Those who are still looking at the result get a seat, which they lose like anyone away. */
  private async keepSeats(played: Table, next: Table): Promise<void> {
    const { rollCall } = this.hall;
    await rollCall.call([played]);
    for (const holder of played.roster.values())
      if (holder && !holder.profile.away) await next.play(holder.userId, { type: 'join' });
    await rollCall.call([played]);
  }

  private async join(id: string): Promise<string> {
    if (await this.hasSeat(id)) return id;
    const [event] = await (await this.hall.open(id)).play(this.userId, { type: 'join' });
    if (event?.type === 'rejected' && event.reason !== 'already-joined')
      throw new Refusal(event.reason, 'That match takes no more players.', 409);
    return id;
  }

  private async hasSeat(tableId: string): Promise<boolean> {
    const seat = await this.hall.database.db
      .selectFrom('seats')
      .select('player')
      .where((where) => where.and({ tableId, userId: this.userId }))
      .executeTakeFirst();
    return seat !== undefined;
  }
}
