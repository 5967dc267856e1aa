import { isRecord } from '../schema.js';
import { recordsIn, requireDelete, type Decide, type Records } from '../stores/records.js';
import type { Store } from '../stores/store.js';
import { randomSeed } from '../system.js';
import type { Games } from './games.js';
import { Format1, format1Schema, type PlayerOfFormat1 } from './migrations.js';
import { playerSchema } from './parse.js';
import { FORMAT, newPlayer, type Player } from './player.js';
import { RefusalError } from './refusal.js';
import { Shelves, toFile } from './shelves.js';

export const accountKey = (id: string): string => `player:${id}`;
export const guestKey = (id: string): string => `guest:${id}`;

/**
 * Whether the games under `shelf` still have an owner. A guest who has logged in still owns those
 * filed before then.
 */
const owns = (player: Player | null, shelf: string): boolean =>
  player?.shelf === shelf && !player.isErasing && (player.hasFiled || !player.takenBy);

/** The players in a store, each by a key that {@link accountKey} or {@link guestKey} gave. */
export class Players {
  readonly shelves: Shelves;
  private readonly records: Records<Player | PlayerOfFormat1>;
  private readonly format1: Format1;

  constructor(
    private readonly store: Store,
    private readonly name: string,
    games: Games,
  ) {
    const [current, first] = [playerSchema(), format1Schema()];
    this.records = recordsIn<Player | PlayerOfFormat1>(store, FORMAT, (json, ...place) =>
      (isRecord(json) && json.format === 1 ? first : current)(json, ...place),
    );
    this.format1 = new Format1(store, name, games);
    this.shelves = new Shelves(store, name, this.format1);
  }

  get canDelete(): boolean {
    return this.store.delete !== undefined;
  }

  /** Changes a record as it is stored, whatever has become of its player. */
  changeRecord<Answer>(key: string, decide: Decide<Player, Answer>): Promise<Answer> {
    return this.records.change(`${this.name}:${key}`, (stored) =>
      stored?.format === 1 ? this.format1.player(key, stored).then(decide) : decide(stored),
    );
  }

  /** Reads a player, and stores them again if `decide` gives another. */
  async change<Answer>(
    key: string,
    decide: (player: Player) => Promise<{ answer: Answer; next: Player }>,
  ): Promise<Answer> {
    let filed: { shelf: string; days: number[] } | undefined;
    const done = await this.changeRecord(key, async (stored) => {
      // What an earlier try filed while the player was being erased must not stay behind.
      if (filed && this.canDelete && !owns(stored, filed.shelf))
        await this.shelves.unfile(filed.shelf, filed.days);
      if (stored?.isErasing) return { answer: undefined };
      if (stored?.takenBy) throw new RefusalError('other-player', 'This guest now has an account.');
      const player = stored ?? newPlayer(randomSeed());
      const { answer, next } = await decide(player);
      if (next === player) return { answer: { answer } };

      const old = toFile(next).filter((game) => player.games.includes(game));
      if (old.length === 0) return { answer: { answer }, write: next };
      filed = {
        shelf: next.shelf,
        days: [...(filed?.days ?? []), ...old.map(({ puzzle }) => puzzle)],
      };
      await Promise.all(old.map((game) => this.shelves.file(next.shelf, game)));
      const games = next.games.filter((game) => old.every((each) => each !== game));
      return { answer: { answer }, write: { ...next, games, hasFiled: true } };
    });
    if (done) return done.answer;
    await this.finishErasing(key);
    return this.change(key, decide);
  }

  /** @param owner - For a guest, the account that asks. One that another account has taken stays. */
  async erase(key: string, owner?: string): Promise<void> {
    requireDelete(this.store);
    await this.changeRecord(key, (stored) => {
      const mayErase = stored && !stored.isErasing && (stored.takenBy ?? owner) === owner;
      return { answer: undefined, write: mayErase ? { ...stored, isErasing: true } : undefined };
    });
    await this.finishErasing(key);
  }

  /** The record goes last, since it says where the rest is. */
  private async finishErasing(key: string): Promise<void> {
    const player = await this.changeRecord(key, (stored) => ({ answer: stored }));
    if (!player?.isErasing) return;
    for (const guest of player.guestKeys) await this.erase(guest, key);
    await this.shelves.clear(player);
    await this.changeRecord(key, (stored) => ({
      answer: undefined,
      write: stored?.isErasing && stored.shelf === player.shelf ? null : undefined,
    }));
  }
}
