import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { GameName } from '../../protocol.js';
import { flag, type TableRow } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import type { Hall } from './hall.js';
import { LEASE_MS } from './journal.js';
import { isRanked, matchOptions, soloOptions, type SoloChoice } from './options.js';
import { RULES_VERSION } from './rulebook.js';
import { waitingRoom } from './waiting-room.js';

/** Without 0, O, 1, I and L, which are misread from a blackboard. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const TRIES = 20;

const newCode = (): string =>
  Array.from({ length: 6 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** The ways in which a player comes to sit at a table. Each gives the table's id. */
export class Seating {
  constructor(
    private readonly hall: Hall,
    private readonly player: string,
  ) {}

  /** A new game ends the player's last one of its kind, whose score stands. */
  async startSolo(choice: SoloChoice): Promise<string> {
    const last = await this.unfinishedSolo(choice.game);
    if (last) await (await this.hall.open(last)).play(this.player, { type: 'leave' });
    const id = await this.create(choice.game, {
      kind: 'solo',
      code: null,
      options: JSON.stringify(soloOptions(choice)),
      ranked: flag(isRanked(choice)),
    });
    await (await this.hall.open(await this.join(id))).play(this.player, { type: 'ready' });
    return id;
  }

  async resumeSolo(game: GameName): Promise<string> {
    const id = await this.unfinishedSolo(game);
    if (!id) throw new Refusal('no-such-table', 'You have no unfinished game.', 404);
    return id;
  }

  async createRoom(game: GameName): Promise<string> {
    return this.join(await this.create(game, {}));
  }

  async joinRoom(code: string): Promise<string> {
    const id = await this.find('code', code);
    if (!id) throw new Refusal('no-such-room', 'No room has that code.', 404);
    return this.join(id);
  }

  async quickMatch(game: GameName): Promise<string> {
    for (let tries = 1; ; tries++) {
      try {
        const room = await waitingRoom(this.hall, game);
        return await this.join(room ?? (await this.create(game, { kind: 'quick', queue: game })));
      } catch (error) {
        // The room may have filled or started since it was found.
        if (!(error instanceof Refusal) || tries === TRIES) throw error;
      }
    }
  }

  /** Everyone who asks for a rematch of one table meets in one room. */
  async rematch(id: string): Promise<string> {
    const { row, view } = await this.hall.open(await this.resume(id));
    if (row.kind === 'solo' || view.phase !== 'over')
      throw new Refusal('not-over', 'Only a finished match has a rematch.', 409);
    return this.join(await this.create(row.game, { rematchOf: id }));
  }

  async resume(id: string): Promise<string> {
    const seat = await this.seats().where('tableId', '=', id).executeTakeFirst();
    if (!seat) throw new Refusal('not-seated', 'You have no seat at that table.', 403);
    return id;
  }

  private async join(id: string): Promise<string> {
    const table = await this.hall.open(id);
    const [event] = table.seats(this.player) ? [] : await table.play(this.player, { type: 'join' });
    if (event?.type === 'rejected' && event.reason !== 'already-joined')
      throw new Refusal(event.reason, 'That match takes no more players.', 409);
    return id;
  }

  private seats() {
    const { db } = this.hall.database;
    return db.selectFrom('seats').select('tableId').where('userId', '=', this.player);
  }

  private async unfinishedSolo(game: GameName): Promise<string | undefined> {
    const seat = await this.seats()
      .innerJoin('tables', 'tables.id', 'tableId')
      .where((where) =>
        where.and({ game, kind: 'solo', status: 'playing', rulesVersion: RULES_VERSION }),
      )
      .orderBy('createdAt', 'desc')
      .executeTakeFirst();
    return seat?.tableId;
  }

  private async find(
    by: 'code' | 'queue' | 'rematchOf',
    value: string,
  ): Promise<string | undefined> {
    const tables = this.hall.database.db.selectFrom('tables').select('id');
    return (await tables.where(by, '=', value).executeTakeFirst())?.id;
  }

  /** A queue and a rematch are unique, so those who ask at the same instant get the same table. */
  private async create(game: GameName, particular: Partial<TableRow>): Promise<string> {
    const { database, rulebook } = this.hall;
    const { queue, rematchOf } = particular;
    for (let tries = 0; tries < TRIES; tries++) {
      const existing =
        (queue && (await this.find('queue', queue))) ??
        (rematchOf && (await this.find('rematchOf', rematchOf)));
      if (existing) return existing;
      const created = await database.db
        .insertInto('tables')
        .values({
          id: randomUUID(),
          code: newCode(),
          kind: 'private',
          game,
          options: JSON.stringify(matchOptions(game)),
          rulesVersion: RULES_VERSION,
          wordList: rulebook.wordLists[game],
          seed: randomBytes(32).toString('hex'),
          ranked: 0,
          status: 'lobby',
          createdAt: database.now(),
          checkAt: database.now() + LEASE_MS,
          ...particular,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (created) return created.id;
    }
    throw new Error('No free room code was found.');
  }
}
