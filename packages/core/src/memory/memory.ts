import { changedAt, isGiveUp } from '../game.js';
import { stepper } from '../stepper.js';
import { memorySetup } from './options.js';
import { actionSchema, parseState } from './parse.js';
import { act, expire, start } from './rules.js';
import { result } from './standing.js';
import { deadline } from './timeline.js';
import type { MemoryAction, MemoryEvent, MemoryGame, MemoryOptions, MemoryState } from './types.js';
import { view } from './view.js';

/**
 * Some cells of a grid light up and go dark, and the player picks them, level after level.
 *
 * @throws {@link RecreoError} with the code `invalid-options`.
 * @example
 * ```ts
 * import { createSession, memory } from '@recreo/core';
 *
 * const session = createSession(memory({ mode: 'sequence', look: 'shapes' }));
 * session.send({ type: 'pick', cell: 5 });
 * ```
 */
export function memory(options: MemoryOptions = {}): MemoryGame {
  const setup = memorySetup(options);
  const actions = actionSchema();
  return {
    id: 'memory',
    limits: { errors: setup.rules.maxErrors, timeMs: setup.rules.recallMs },
    start: (seed) => start(setup, seed),
    step: stepper<MemoryState, MemoryAction, MemoryEvent>({
      deadline,
      expire: (state, at) => expire(setup, state, at),
      act: (state, action, now) => act(setup, state, action, now),
    }),
    deadline,
    changedAt,
    view,
    // A pattern shows to everyone, and a lost level does not show it again.
    concealedView: view,
    secrets: ({ board }) => [board],
    result,
    isGiveUp,
    parseState,
    parseAction: (json) => actions(json, 'invalid-action', 'action'),
  };
}
