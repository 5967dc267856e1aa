// A player's older games are filed under a key each, so that their own record stays small. A key
// only ever gets a copy of a game that the record holds, before the record drops it. So a crash
// between the two writes loses nothing, and the record's version guards every change.
import { RecreoError } from '../error.js';
import { object, oneOf } from '../schema.js';
import { recordsIn, type Records } from '../stores/records.js';
import type { Store } from '../stores/store.js';
import type { Format1 } from './migrations.js';
import { playedGameFields } from './parse.js';
import { begunDays, daysFrom, isDaily, outcomeOn, type PlayedGame, type Player } from './player.js';

const FORMAT = 1;
/** Years of games must neither take minutes nor use up a pool. */
const AT_ONCE = 16;

export async function inBatches<Item, Value>(
  items: readonly Item[],
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const done: Value[] = [];
  for (let from = 0; from < items.length; from += AT_ONCE)
    done.push(...(await Promise.all(items.slice(from, from + AT_ONCE).map(work))));
  return done;
}

/** The record keeps the last daily game to change, and those whose clock runs. */
export const toFile = (player: Player): (PlayedGame & { puzzle: number })[] =>
  player.games
    .filter(isDaily)
    .slice(1)
    .filter(({ dueAt }) => dueAt === null);

export class Shelves {
  private readonly filed: Records<PlayedGame & { readonly format: typeof FORMAT }>;

  constructor(
    store: Store,
    private readonly name: string,
    private readonly format1: Format1,
  ) {
    this.filed = recordsIn(
      store,
      FORMAT,
      object({ format: oneOf([FORMAT] as const), ...playedGameFields() }),
    );
  }

  /** Looks in the record, whose copy is the newest, and then in the shelves, oldest first. */
  async gameOn(player: Player, day: number): Promise<PlayedGame | undefined> {
    if (!outcomeOn(player, day)) return undefined;
    let game: PlayedGame | null | undefined = player.games.find(({ puzzle }) => puzzle === day);
    if (player.hasFiled) game ??= await this.filed.read(this.keyOf(player.shelf, day));
    for (const shelf of player.shelves) {
      if (day < shelf.from || day > shelf.to || day === shelf.without) continue;
      game ??= await (shelf.isPaged
        ? this.format1.gameOn(shelf, day)
        : this.filed.read(this.keyOf(shelf.id, day)));
    }
    if (game) return game;
    throw new RecreoError('invalid-save', `store[${this.keyOf(player.shelf, day)}] is missing.`);
  }

  /** A slow writer may bring an older copy than the key has by then. */
  file(shelf: string, game: PlayedGame & { puzzle: number }): Promise<void> {
    const copy = { ...game, format: FORMAT } as const;
    return this.filed.change(
      this.keyOf(shelf, game.puzzle),
      (stored) => ({
        answer: undefined,
        write: stored && stored.seq >= game.seq ? undefined : copy,
      }),
      true,
    );
  }

  async unfile(shelf: string, days: readonly number[]): Promise<void> {
    await inBatches(days, (day) => this.filed.delete(this.keyOf(shelf, day)));
  }

  /** Deletes all that a player has filed or taken. */
  async clear(player: Player): Promise<void> {
    await this.unfile(player.shelf, begunDays(player));
    for (const shelf of player.shelves) {
      if (shelf.isPaged)
        await inBatches(this.format1.keysOf(shelf), (key) => this.filed.delete(key));
      else await this.unfile(shelf.id, daysFrom(shelf.from, shelf.to));
    }
  }

  private keyOf(shelf: string, day: number): string {
    return `${this.name}:game:${day}:${shelf}`;
  }
}
