// What each engine runs. `replay` throws if a game ends in another state than it was recorded in.
import { digest, replay } from '@recreo/core';
import { GAMES } from './games.js';

/** One digest for each kind of game, over every final state, view and result. */
export const replayAll = (recordings) =>
  Object.entries(GAMES)
    .map(([kind, game]) => {
      const states = recordings[kind].map((recording) => replay(game, recording));
      return digest(
        states.map((state) => digest([state, game.view(state), game.result(state)])),
      ).slice(0, 12);
    })
    .join(' ');
