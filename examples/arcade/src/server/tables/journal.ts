import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../database/database.js';
import { isUniqueViolation } from '../database/errors.js';
import type { Db, MoveRow, TableRow } from '../database/schema.js';
import { clearedLevel, recordLevel, recordResults } from '../rankings/results.js';
import { kindOf } from './kinds.js';
import { MoveBatches } from './move-batches.js';
import type { TableStep } from './position.js';
import type { Rules } from './rulebook.js';

/** For how long other processes leave a table to the process that last touched it. */
export const LEASE_MS = 10_000;

const MOVES_A_PAGE = 100;

/** The events that change more in the database than the list of moves. */
const MILESTONES = new Set(['joined', 'left', 'removed', 'countdown', 'started', 'over']);

const isMilestone = ({ events }: TableStep): boolean =>
  events.some(({ type }) => MILESTONES.has(type));

/** Whether a step changes nothing in the database but the list of moves. */
export const isPlain = (table: TableRow, rules: Rules, step: TableStep): boolean =>
  !isMilestone(step) && !clearedLevel(table, rules, step);

/** The append-only list of each table's moves, and the rows that follow from it. */
export class Journal {
  private readonly batches: MoveBatches;

  constructor(
    readonly database: Database,
    private readonly onStored: (table: string) => void,
  ) {
    this.batches = new MoveBatches(database);
  }

  /** A class makes tens of thousands of moves, so they come in pages, and others are served between. */
  async *after(tableId: string, seq: number): AsyncIterable<MoveRow> {
    const moves = this.database.db.selectFrom('moves').selectAll().where('tableId', '=', tableId);
    for (let last = seq; ; last += MOVES_A_PAGE) {
      const page = await moves.where('seq', '>', last).orderBy('seq').limit(MOVES_A_PAGE).execute();
      yield* page;
      if (page.length < MOVES_A_PAGE) return;
      await nextTurn();
    }
  }

  /** Gives false, and changes nothing, if the move's number is taken. */
  async append(table: TableRow, rules: Rules, move: MoveRow, step: TableStep): Promise<boolean> {
    const level = clearedLevel(table, rules, step);
    const isStored =
      isMilestone(step) || level
        ? await this.database.db.transaction().execute(async (trx) => {
            const { numInsertedOrUpdatedRows } = await trx
              .insertInto('moves')
              .values(move)
              .onConflict((conflict) => conflict.doNothing())
              .executeTakeFirstOrThrow();
            if (!numInsertedOrUpdatedRows) return false;
            if (level) await recordLevel(trx, level);
            if (isMilestone(step))
              await recordMilestone(trx, table, rules, step, table.createdAt + move.at);
            return true;
          })
        : await this.batches.add(move);
    if (isStored) this.onStored(table.id);
    return isStored;
  }

  /** Stores several plain moves in one commit, or none of them if any number is taken. */
  async appendAll(table: TableRow, moves: readonly MoveRow[]): Promise<boolean> {
    try {
      await this.database.db.insertInto('moves').values(moves).execute();
    } catch (error) {
      if (isUniqueViolation(error)) return false;
      throw error;
    }
    this.onStored(table.id);
    return true;
  }
}

/** Brings a table's row, its seats and its results up to date with a step. */
async function recordMilestone(
  trx: Db,
  table: TableRow,
  rules: Rules,
  { state, events }: TableStep,
  now: number,
): Promise<void> {
  const { phase, players, rules: size } = rules.view(state);
  const isOpen = phase === 'lobby' && players.length > 0 && players.length < size.maxPlayers;
  const { isTended, keepsResults, hasNicknames } = kindOf(table);
  const needsUpkeep = isTended && phase !== 'over' && players.length > 0;
  await trx
    .updateTable('tables')
    .set({
      status: phase === 'countdown' ? 'lobby' : phase,
      checkAt: needsUpkeep ? now + LEASE_MS : null,
      ...(!isOpen && { queue: null }),
    })
    .where('id', '=', table.id)
    .execute();

  for (const event of events) {
    if (event.type === 'joined' && !hasNicknames) {
      const seat = { tableId: table.id, userId: event.player, player: event.player, seenAt: now };
      await trx.insertInto('seats').values(seat).execute();
    } else if (event.type === 'left' && !players.some(({ id }) => id === event.player)) {
      const seats = trx.deleteFrom('seats').where('tableId', '=', table.id);
      await seats.where('player', '=', event.player).execute();
    } else if (event.type === 'removed') {
      // The nickname may be why. It stays taken, and a pupil who is let back in is asked for one.
      const seats = trx.updateTable('seats').set({ nickname: null });
      await seats.where('tableId', '=', table.id).where('player', '=', event.player).execute();
    }
  }
  if (phase !== 'over' || !keepsResults) return;

  await recordResults(trx, table, rules, state, { endedAt: now, isRated: true });
  if (table.kind === 'solo' && !players.some(({ left }) => left))
    await trx
      .updateTable('seats')
      .set({ resultUnseen: 1 })
      .where('tableId', '=', table.id)
      .execute();
}
