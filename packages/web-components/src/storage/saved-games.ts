import * as v from 'valibot';
import type { Shelf } from './shelf.js';

/** A month of daily puzzles, in about 30 KB. Older ones stay in the statistics. */
const KEPT = 31;

/** `closed`: the player has moved on from it. `hinted`: the coach gave a hint. */
export type Flag = 'closed' | 'hinted';

export interface SavedGame {
  readonly key: string;
  readonly save: unknown;
  readonly flags: readonly string[];
}

/** The place of one saved game, among an element's most recent ones. */
export interface Slot {
  read(): SavedGame | undefined;
  write(save: unknown, flags: readonly string[]): void;
}

/** @param key - Stands for the options that make this game another than the rest. */
export function slotIn(shelf: Shelf, key: string): Slot {
  const schema = v.object({
    format: v.literal(1),
    games: v.fallback(
      v.array(v.object({ key: v.string(), save: v.unknown(), flags: v.array(v.string()) })),
      [],
    ),
  });
  const all = (): SavedGame[] => shelf.readFields('games', schema).games;
  return {
    read: () => all().find((game) => game.key === key),
    write(save, flags) {
      const games = [{ key, save, flags }, ...all().filter((game) => game.key !== key)].slice(
        0,
        KEPT,
      );
      const stored = { format: 1, games };
      shelf.write('games', stored);
    },
  };
}
