// The first two releases kept all of an element's games in one list. It is read, and no longer written.
import type { LocalData } from './data.js';
import { field } from './fields.js';

interface OldGame {
  readonly key: string;
  readonly save: unknown;
  readonly flags: readonly string[];
}

export const hasOldGames = (data: LocalData): boolean => data.has('games');

export function oldGame<Game>(
  data: LocalData,
  slot: {
    readonly keys: readonly string[];
    readonly upgrade?: ((old: Omit<OldGame, 'key'>, isOwnKey: boolean) => Game) | undefined;
  },
): Game | Omit<OldGame, 'key'> | undefined {
  const { games } = data.readFields('games', {
    games: field.listOf<OldGame>(({ flags }) => Array.isArray(flags)),
  });
  const [found] = slot.keys.flatMap((wanted) => games.filter(({ key }) => key === wanted));
  if (!found) return undefined;
  const { key, ...old } = found;
  return slot.upgrade ? slot.upgrade(old, key === slot.keys[0]) : old;
}
