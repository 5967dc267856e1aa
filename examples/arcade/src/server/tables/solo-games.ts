import type { GameChoice } from '../../protocol.js';
import { flag } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import type { Hall } from './hall.js';
import { createTable } from './new-table.js';
import { isRanked, soloOptions, type SoloChoice } from './options.js';
import { RULES_VERSION } from './rulebook.js';

/** One user's games alone. Each method that finds one gives its table's id. */
export class SoloGames {
  constructor(
    private readonly hall: Hall,
    private readonly userId: string,
  ) {}

  /**
   * A new game ends the user's others of its kind, whose scores stand. They are ended afterwards,
   * so that of several starts at once, in any process, the last to look leaves only the newest.
   */
  async start(choice: SoloChoice & GameChoice): Promise<string> {
    const { hall, userId } = this;
    const id = await createTable(hall, choice, {
      kind: 'solo',
      code: null,
      options: JSON.stringify(soloOptions(choice)),
      ranked: flag(isRanked(choice)),
    });
    const table = await hall.open(id);
    await table.play(userId, { type: 'join' });
    await table.play(userId, { type: 'ready' });

    const unfinished = this.newestFirst(choice).where('status', '=', 'playing');
    const [newest, ...older] = await unfinished.execute();
    for (const { tableId, player } of older)
      await (await hall.open(tableId)).play(player, { type: 'leave' });
    return newest?.tableId ?? id;
  }

  /** With `orResult`, a last game that has ended will do too, until it is dismissed. */
  async resume({ orResult, ...choice }: GameChoice & { orResult: boolean }): Promise<string> {
    const games = this.newestFirst(choice).limit(1);
    const unfinished = await games.where('status', '=', 'playing').executeTakeFirst();
    if (unfinished) return unfinished.tableId;
    const last = orResult ? await games.executeTakeFirst() : undefined;
    if (!last?.resultUnseen)
      throw new Refusal('no-such-table', 'You have no unfinished game.', 404);
    return last.tableId;
  }

  /** The user has seen a finished game's result. */
  async dismiss(tableId: string): Promise<void> {
    await this.hall.database.db
      .updateTable('seats')
      .set({ resultUnseen: 0 })
      .where((where) => where.and({ tableId, userId: this.userId }))
      .execute();
  }

  private newestFirst({ game, lang }: GameChoice) {
    const { userId } = this;
    return this.hall.database.db
      .selectFrom('seats')
      .innerJoin('tables', 'tables.id', 'tableId')
      .select(['tableId', 'player', 'resultUnseen'])
      .where((where) =>
        where.and({ userId, game, lang, kind: 'solo', rulesVersion: RULES_VERSION }),
      )
      .orderBy('createdAt', 'desc')
      .orderBy('tableId');
  }
}
