import { changedAt, isGiveUp } from '../game.js';
import { stepper } from '../stepper.js';
import { earlierOptions } from './migrations.js';
import { hangmanSetup } from './options.js';
import { actionSchema, parseState } from './parse.js';
import { firstRound } from './round.js';
import { act, deadline, expire } from './rules.js';
import { result } from './standing.js';
import type {
  HangmanAction,
  HangmanEvent,
  HangmanGame,
  HangmanOptions,
  HangmanState,
} from './types.js';
import { concealedView, outcomes, view } from './view.js';

/**
 * A run of hangman rounds against the clock, with a theme as the clue and three jokers.
 *
 * @throws {@link RecreoError} with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, hangman } from '@recreo/core';
 * import { themes } from '@recreo/words-es/themes';
 *
 * const session = createSession(hangman({ themes, roundMs: null }));
 * session.send({ type: 'guess', letter: 'a' });
 * ```
 */
export function hangman(options: HangmanOptions): HangmanGame {
  const setup = hangmanSetup(options);
  const actions = actionSchema();
  return {
    id: 'hangman',
    limits: { errors: setup.rules.attempts, timeMs: setup.rules.roundMs },
    start: (seed) => firstRound(setup, seed),
    step: stepper<HangmanState, HangmanAction, HangmanEvent>({
      deadline,
      expire,
      act: (state, action, now) => act(setup, state, action, now),
    }),
    deadline,
    changedAt,
    view: (state) => view(setup, state),
    concealedView: (state) => concealedView(setup, state),
    secrets: ({ hidden, round }) => [{ hidden }, round],
    outcomes: (shown) => outcomes(setup, shown),
    result,
    isGiveUp,
    parseState,
    parseAction: (json) => actions(json, 'invalid-action', 'action'),
    earlierSetups: () => earlierOptions(options).map(hangman),
  };
}
