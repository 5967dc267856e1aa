import type { ElementStorage } from './element-storage.js';
import { listOf } from './stored-fields.js';

/** A month of daily puzzles, in about 30 KB. Older ones stay in the statistics. */
const KEPT = 31;

/**
 * `closed`: the player has moved on from it. `hinted`: the coach gave a hint. `entered`: it is in
 * the top ten. `timed-out`: the clock took a word.
 */
export type Flag = 'closed' | 'hinted' | 'entered' | 'timed-out';

export interface SavedGame {
  readonly key: string;
  readonly save: unknown;
  readonly flags: readonly string[];
}

/** The place of one saved game, among an element's most recent ones. */
export interface Slot {
  read(): SavedGame | undefined;
  write(save: unknown, flags: readonly string[]): void;
  /** For a game that must not be written. */
  reportUnsaved(): void;
}

/** @param key - A digest of the options that set this game apart from the element's others. */
export function slotIn(store: ElementStorage, key: string): Slot {
  const games = listOf<SavedGame>(({ flags }) => Array.isArray(flags));
  const all = (): readonly SavedGame[] => store.readFields('games', { games }).games;
  return {
    read: () => all().find((game) => game.key === key),
    write(save, flags) {
      const others = all().filter((game) => game.key !== key);
      store.writeFields('games', { games: [{ key, save, flags }, ...others].slice(0, KEPT) });
    },
    reportUnsaved: () => store.reportUnsaved(),
  };
}
