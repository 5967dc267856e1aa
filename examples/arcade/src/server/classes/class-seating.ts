import { isUniqueViolation } from '../database/errors.js';
import { Refusal } from '../refusal.js';
import type { Hall } from '../tables/hall.js';
import { noSuchRoom } from '../tables/room-code.js';
import type { Events, Table } from '../tables/table.js';
import { nicknameKey } from './nickname.js';
import { unexpiredClasses } from './rooms.js';

const JOIN = { type: 'join' } as const;

function refusalIn(events: Events): Refusal | undefined {
  const rejected = events.find((event) => event.type === 'rejected');
  if (!rejected || rejected.reason === 'already-joined') return undefined;
  const code = rejected.reason === 'match-full' ? 'class-full' : rejected.reason;
  return new Refusal(code, 'That class does not let you in.', 409);
}

/** How one user comes into a class room: as its teacher, back to their seat, or to a new one. */
export class ClassSeating {
  constructor(
    private readonly hall: Hall,
    private readonly userId: string,
  ) {}

  /** Gives the table's id. Before the start, a pupil who gives another nickname takes that one. */
  async enter({
    code,
    nickname,
  }: {
    code: string;
    nickname?: string | undefined;
  }): Promise<string> {
    const room = await unexpiredClasses(this.hall.database)
      .select(['id', 'teacherId'])
      .where('code', '=', code)
      .executeTakeFirst();
    if (!room) throw noSuchRoom();
    if (room.teacherId !== this.userId)
      await this.hall.holding(room.id, (table) => this.seat(table, nickname));
    return room.id;
  }

  private async seat(table: Table, nickname: string | undefined): Promise<void> {
    const { db } = this.hall.database;
    const key = { tableId: table.row.id, userId: this.userId };
    const stored = await db
      .selectFrom('seats')
      .select(['player', 'nickname'])
      .where((where) => where.and(key))
      .executeTakeFirst();
    const player = stored?.player ?? this.userId;
    if (table.isSeated(player)) {
      if (nickname && table.view.phase === 'lobby') await this.reserve(table, nickname);
      return;
    }
    // A trial step, so that whoever cannot come in is told before they are asked for a nickname.
    const trial = table.rules.step(table.position.state, { ...JOIN, player }, table.now());
    const foreseen = refusalIn(trial.events);
    if (foreseen) throw foreseen;
    // A pupil who was away when their class went on to this race still has their nickname.
    if (nickname) await this.reserve(table, nickname);
    else if (!stored?.nickname) throw new Refusal('nickname-needed', 'Give a nickname.', 409);
    const refusal = refusalIn(await table.play(player, JOIN));
    if (!refusal) return;
    if (!stored)
      await db
        .deleteFrom('seats')
        .where((where) => where.and(key))
        .execute();
    throw refusal;
  }

  /** The seat is stored before its move, so that the database settles who has a nickname. */
  private async reserve({ row }: Table, nickname: string): Promise<void> {
    const { userId } = this;
    const { database } = this.hall;
    const names = { nickname, nicknameKey: nicknameKey(nickname) };
    try {
      await database.db
        .insertInto('seats')
        .values({ tableId: row.id, userId, player: userId, seenAt: database.now(), ...names })
        .onConflict((conflict) => conflict.columns(['tableId', 'userId']).doUpdateSet(names))
        .execute();
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw new Refusal('nickname-taken', 'Someone in that class has that nickname.', 409);
    }
  }
}
