import { changedAt, isGiveUp } from '../game.js';
import { gameTime, unknownAction } from '../stepper.js';
import { earlierSetups, withoutDictionary } from './migrations.js';
import { wordleSetup, type WordleSetup } from './options.js';
import { actionSchema, parseState } from './parse.js';
import { giveUp, guess, result, start } from './rules.js';
import type { WordleGame, WordleOptions } from './types.js';
import { concealedView, view } from './view.js';

/**
 * Guess a word in a few tries, with each letter marked green, yellow or grey.
 *
 * @throws {@link RecreoError} with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, wordle } from '@recreo/core';
 * import { fiveLetters } from '@recreo/words-es/five-letters';
 *
 * const session = createSession(wordle({ words: fiveLetters, mode: 'hard' }));
 * session.send({ type: 'guess', word: 'gatos' });
 * ```
 */
export function wordle(options: WordleOptions): WordleGame {
  return gameOf(wordleSetup(options));
}

function gameOf(setup: WordleSetup): WordleGame {
  const actions = actionSchema();
  return {
    id: 'wordle',
    limits: { errors: setup.rules.attempts, timeMs: null },
    start: (seed) => start(setup, seed),
    step(state, action, time) {
      const now = gameTime(time, state.at);
      switch (action.type) {
        case 'guess':
          return guess(setup, state, action.word, now);
        case 'give-up':
          return giveUp(state, now);
        case 'tick':
          return { state, events: [] };
        default:
          return unknownAction(action);
      }
    },
    deadline: () => null,
    changedAt,
    view: (state) => view(setup, state),
    concealedView: (state) => concealedView(setup, state),
    secrets: (state) =>
      result(state).over ? [] : [{ answer: state.answer }, { target: state.target }],
    outcomes: ({ phase, answer, clue }) =>
      phase === 'playing' ? [] : [{ word: answer, clue, won: phase === 'won' }],
    result,
    isGiveUp,
    parseState,
    parseAction: (json) => actions(json, 'invalid-action', 'action'),
    earlierSetups: () => earlierSetups(setup).map(gameOf),
    earlierVersions: () => withoutDictionary(setup).map(gameOf),
  };
}
