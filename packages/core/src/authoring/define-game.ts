import { RecreoError } from '../error.js';
import { changedAt, isGiveUp, type Game, type Rejected, type Result, type Step } from '../game.js';
import { fieldError, within } from '../field-error.js';
import { boolean, isRecord, object, oneOf, satisfying, integer, type Schema } from '../schema.js';
import { stepper } from '../stepper.js';
import {
  checkDefinition,
  type AnyEvent,
  type GameDefinition,
  type WithLiterals,
} from './definition.js';
import { checkStable, validate } from './standard-schema.js';
import { timedRules } from './timing.js';

function resultSchema(): Schema<Result> {
  const number = satisfying<number>('a number', Number.isFinite);
  const counts = { score: number, cleared: number, errors: number, timeMs: number };
  return object({ over: boolean(), won: boolean(), ...counts });
}

/**
 * Makes a game from its rules. The schemas give it its types and its parsers, and it obeys the
 * laws about time whatever the rules do.
 *
 * Deadlines are rounded up to whole milliseconds and pass in order. One that a move puts in the
 * past passes in that same step, and one that is due at 0 passes at the start, without its events.
 * A finished game has none, and rejects every move with `game-over`.
 *
 * @throws `RecreoError` with the code `invalid-options`, naming the part that is missing or wrong.
 * @example
 * ```ts
 * import { createSession } from '@recreo/core';
 * import { defineGame } from '@recreo/core/authoring';
 * import * as v from 'valibot';
 *
 * const taps = defineGame({
 *   id: 'taps',
 *   state: v.object({ count: v.number(), over: v.boolean(), at: v.number() }),
 *   action: v.object({ type: v.literal('tap') }),
 *   start: () => ({ count: 0, over: false, at: 0 }),
 *   act: (state) => ({ state: { ...state, count: state.count + 1 }, events: [] }),
 *   deadline: () => 1000,
 *   expire: (state) => ({ state: { ...state, over: true }, events: [{ type: 'time-up' }] }),
 *   view: ({ count }) => ({ count }),
 *   result: ({ count, over, at }) => {
 *     return { over, won: over && count > 4, score: count, cleared: count, errors: 0, timeMs: at };
 *   },
 * });
 * createSession(taps).send({ type: 'tap' });
 * ```
 */
export function defineGame<
  State extends WithLiterals<{ readonly at: number }>,
  Action extends { readonly type: string },
  View,
  Acted extends Step<State, AnyEvent>,
  Expired extends Step<State, AnyEvent> = never,
>(
  definition: GameDefinition<State, Action, View, Acted, Expired>,
): Game<State, Action, View, (Acted | Expired)['events'][number] | Rejected<'game-over'>> {
  type Event = (Acted | Expired)['events'][number];
  checkDefinition(definition);
  const { id, limits, view, concealedView, secrets, outcomes, result, earlierVersions } =
    definition;
  const rules = timedRules<State, Action, Event>(definition);

  function parseState(json: unknown): State {
    const state = validate(definition.state, 'state', json);
    object({ at: integer() })(state, 'invalid-state', 'state');
    return state;
  }

  function parseAction(json: unknown): Action {
    const action = validate(definition.action, 'action', json);
    if (!isRecord(action)) throw fieldError('invalid-action', 'action', 'an object', action);
    if (action.type === 'tick') throw fieldError('invalid-action', 'action.type', 'a move', 'tick');
    checkStable(definition.action, 'action', action);
    return action;
  }

  /** Checked, so that a game which could not be restored or ranked fails before it is played. */
  function start(seed: string): State {
    const given = definition.start(seed);
    // With the schema's defaults, as a restored game has them.
    const state = within('invalid-options', 'game.start()', () => parseState(given));
    const lost = Object.keys(given).find((key) => !(key in state));
    if (lost !== undefined) {
      const message = `game.state: the schema lacks \`${lost}\`, which a restored game would lose`;
      throw new RecreoError('invalid-options', message);
    }
    checkStable(definition.state, 'state', state);
    oneOf([0])(state.at, 'invalid-options', 'game.start().state.at');
    resultSchema()(result(state), 'invalid-options', 'game.result()');
    return rules.expire(state, 0).state;
  }

  return {
    id,
    start,
    step: stepper(rules),
    deadline: rules.deadline,
    changedAt,
    view,
    result,
    isGiveUp: definition.isGiveUp ?? isGiveUp,
    parseState,
    parseAction,
    ...(limits && { limits }),
    ...(concealedView && { concealedView }),
    ...(secrets && { secrets }),
    ...(outcomes && { outcomes }),
    // Only `replay` steps them, and it reads no events.
    ...(earlierVersions && {
      earlierVersions: earlierVersions as () => Game<State, Action, View, Event>[],
    }),
  };
}
