import type { Rejected, Step, Tick } from './game.js';
import { fieldError } from './field-error.js';

/** The three parts of a game's rules that time runs through. */
export interface TimedRules<State, Action, Event> {
  deadline(this: void, state: State): number | null;
  /** What happens at the state's deadline, which is `at`. */
  expire(state: State, at: number): Step<State, Event>;
  /** What an action does to a state that has no deadline due. */
  act(state: State, action: Action, now: number): Step<State, Event>;
}

/** Whole milliseconds, and never earlier than the state's last change. */
export function gameTime(time: number, lastChange: number): number {
  if (!Number.isFinite(time)) throw fieldError('invalid-argument', 'now', 'milliseconds', time);
  return Math.max(Math.floor(time), lastChange);
}

/** Builds the `step` of a game with deadlines, so that all of them pass in the same way. */
export function stepper<State extends { readonly at: number }, Action, Event>(
  rules: TimedRules<State, Action, Event>,
): (state: State, action: Action | Tick, now: number) => Step<State, Event> {
  return (state, action, time) => {
    const now = gameTime(time, state.at);
    const events: Event[] = [];
    for (let due = rules.deadline(state); due !== null && due <= now; due = rules.deadline(state)) {
      const expired = rules.expire(state, due);
      state = expired.state;
      events.push(...expired.events);
    }
    if ((action as Partial<Tick>).type === 'tick') return { state, events };

    const acted = rules.act(state, action as Action, now);
    return events.length ? { state: acted.state, events: [...events, ...acted.events] } : acted;
  };
}

/**
 * The step for a move that the rules forbid: the same state, and a `rejected` event with a code.
 *
 * @example
 * ```ts
 * import { reject } from '@recreo/core/authoring';
 *
 * reject({ at: 0 }, 'taken').events; // [{ type: 'rejected', reason: 'taken' }]
 * ```
 */
export function reject<State, Reason extends string>(
  state: State,
  reason: Reason,
): Step<State, Rejected<Reason>> {
  return { state, events: [{ type: 'rejected', reason }] };
}

/** For an action that skipped `parseAction` and that the type checker did not see either. */
export function unknownAction(action: never): never {
  const { type } = action as { type: unknown };
  throw fieldError('invalid-action', 'action.type', 'an action of this game', type);
}
