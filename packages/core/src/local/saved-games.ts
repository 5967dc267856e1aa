// Each game has a key of its own, so that two tabs in different games never write the same one.
import type { LocalData } from './data.js';
import { fieldsOf, texts } from './fields.js';
import { hasOldGames, oldGame } from './migrations.js';

/** Of finished games, a month of daily puzzles is kept. Older ones stay in the statistics. */
const KEPT = 31;

/**
 * `closed`: the player has moved on from it. `hinted`: the coach gave a hint. `entered`: it is in
 * the top ten. `started`: its clock has run, so a reload must not undo it.
 */
export type Flag = 'closed' | 'hinted' | 'entered' | 'started';

/** A game as it is stored. */
export interface SavedGame {
  /** A session's save, unchecked. */
  readonly save: unknown;
  /** Its {@link Flag}s. */
  readonly flags: readonly string[];
  /** What a puzzle's game was made from. */
  readonly deal?: { readonly word: string; readonly mode: string | null } | undefined;
}

/** Where a game is saved. */
export interface SlotName {
  /** The first is its key. The others are those that it may have in the first release's one list of games. */
  readonly keys: readonly string[];
  /** Converts a game of that list. It gives nothing for one that is not this slot's after all. */
  readonly upgrade?: ((old: SavedGame, isOwnKey: boolean) => SavedGame | undefined) | undefined;
}

const nameOf = (key = ''): string => `game:${key}`;

export const isInOwnKey = (data: LocalData, { keys }: SlotName): boolean =>
  data.has(nameOf(keys[0]));

/** Changes whenever the slot's own key does. */
export const versionOf = (data: LocalData, { keys }: SlotName): string =>
  data.textOf(nameOf(keys[0]));

/**
 * The game that is saved in a slot, if any.
 *
 * @example
 * ```ts
 * import { LocalData, savedIn } from '@recreo/core/local';
 *
 * const isSaved = (data: LocalData) => savedIn(data, { keys: ['monday'] }) !== undefined;
 * ```
 */
export function savedIn(data: LocalData, slot: SlotName): SavedGame | undefined {
  if (!isInOwnKey(data, slot)) return oldGame(data, slot);
  const saved = data.readFields<SavedGame>(nameOf(slot.keys[0]), {
    save: (save) => save,
    flags: texts,
    deal: (deal) => (typeof fieldsOf(deal).word === 'string' ? (deal as never) : undefined),
  });
  return saved.save ? saved : undefined;
}

/** An unfinished game is never dropped. */
export function saveIn(data: LocalData, slot: SlotName, game: SavedGame, isOver: boolean): void {
  const [key = ''] = slot.keys;
  data.writeFields(nameOf(key), game);
  const { keys: finished } = data.readFields('finished', { keys: texts });
  if (finished.includes(key) === isOver) return;
  const keys = isOver ? [key, ...finished] : finished.filter((other) => other !== key);
  data.writeFields('finished', { keys: keys.slice(0, KEPT) });
  for (const dropped of keys.slice(KEPT)) {
    // An empty value stops the copy of an earlier release from being read again.
    if (hasOldGames(data)) data.writeFields(nameOf(dropped), {});
    else data.remove(nameOf(dropped));
  }
}
