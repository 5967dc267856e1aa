// What each engine runs. `replay` throws if a game ends in another state than it was recorded in.
import { digest, replay, type Game } from '@recreo/core';
import { GAMES, type Recordings } from './games.js';

function digestOf(game: Game<unknown, unknown, unknown, unknown>, all: readonly unknown[]): string {
  const states = all.map((recording) => replay(game, recording));
  return digest(states.map((state) => digest([state, game.view(state), game.result(state)])));
}

/** One digest for each kind of game, over every final state, view and result. */
export const replayAll = (recordings: Recordings): string =>
  (Object.keys(GAMES) as (keyof Recordings)[])
    .map((kind) => digestOf(GAMES[kind], recordings[kind]).slice(0, 12))
    .join(' ');
