import type { Game } from '../game.js';

/**
 * The inner games that a stored recording of a match may have been played with. One that does not
 * say which of its moves gives up was once taken to have none.
 */
export function earlierSetups<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
): Game<State, Action, View, Event>[] {
  const neverGivesUp = Object.assign(Object.create(game) as typeof game, { isGiveUp: () => false });
  return [...(game.earlierSetups?.() ?? []), ...(game.isGiveUp ? [] : [neverGivesUp])];
}
