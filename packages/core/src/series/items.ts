import type { Game } from '../game.js';
import { ownMove } from '../own-move.js';
import type { PlayedWord } from '../outcomes.js';
import { checkGame } from '../check-game.js';

/** A series' list, as games. Each is made when it is first needed. */
export interface Items<State, Action, View, Event> {
  readonly count: number;
  readonly shuffle: boolean;
  gameOf(item: number): Game<State, Action, View, Event>;
  /** An item's word and clue, as a miss. */
  missed(item: number, seed: string): PlayedWord;
}

export const seedOf = (seed: string, item: number): string => `${seed}/item/${item}`;

/** For a game that names no words. */
function wordIn(item: unknown): PlayedWord {
  const { word = item, clue } = Object(item) as { word?: unknown; clue?: unknown };
  const textOf = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  return { word: textOf(word), clue: textOf(clue), won: false };
}

export function itemsOf<Item, State, Action, View, Event>(
  list: readonly Item[],
  makeGame: (item: Item) => Game<State, Action, View, Event>,
  shuffle: boolean,
): Items<State, Action, View, Event> {
  const games = new Map<number, Game<State, Action, View, Event>>();

  function gameOf(item: number): Game<State, Action, View, Event> {
    const known = games.get(item);
    if (known) return known;
    const game = makeGame(list[item] as Item);
    checkGame(game);
    games.set(item, game);
    return game;
  }

  /** An ended item's state is not kept, so its word is read from the same game, given up at once. */
  function missed(item: number, seed: string): PlayedWord {
    const game = gameOf(item);
    const giveUp = game.outcomes && ownMove(game, 'give-up');
    if (!giveUp) return wordIn(list[item]);
    const { state } = game.step(game.start(seedOf(seed, item)), giveUp, 0);
    return game.outcomes?.(game.view(state))[0] ?? wordIn(list[item]);
  }

  return { count: list.length, shuffle, gameOf, missed };
}
