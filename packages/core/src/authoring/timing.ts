// Turns a definition's `act`, `deadline` and `expire` into rules that obey the laws about time.
import { RecreoError } from '../error.js';
import type { Rejected, Step } from '../game.js';
import { fieldError } from '../field-error.js';
import { isRecord } from '../schema.js';
import { reject, type TimedRules } from '../stepper.js';
import type { GameDefinition } from './definition.js';

/** Phases of no length may follow one another, but this many are a loop. */
const MAX_DEADLINES_AT_ONCE = 1000;

function checked<State, Event>(part: string, step: Step<State, Event>): Step<State, Event> {
  if (isRecord(step) && isRecord(step.state) && Array.isArray(step.events)) return step;
  throw fieldError('invalid-options', `game.${part}()`, '{ state, events }', step);
}

export function timedRules<State extends { readonly at: number }, Action, Event>(
  parts: Pick<
    GameDefinition<State, Action, unknown, Step<State, Event>>,
    'act' | 'deadline' | 'expire' | 'result'
  >,
): TimedRules<State, Action, Event | Rejected<'game-over'>> {
  /** A whole millisecond that is not in the past. A finished game has none. */
  function deadline(state: State): number | null {
    if (!parts.deadline || parts.result(state).over) return null;
    const due = parts.deadline(state);
    if (due === null) return null;
    if (Number.isFinite(due)) return Math.max(Math.ceil(due), state.at);
    throw fieldError('invalid-options', 'game.deadline()', 'milliseconds or null', due);
  }

  /** Applies every deadline that falls at `at`, so that the next one lies ahead. */
  function expire(state: State, at: number): Step<State, Event> {
    const events: Event[] = [];
    for (let count = 0; parts.expire && deadline(state) === at; count++) {
      if (count === MAX_DEADLINES_AT_ONCE) {
        throw new RecreoError(
          'invalid-options',
          `game.expire(): the deadline at ${at} ms never passes. End the game, or move or clear the deadline.`,
        );
      }
      const expired = checked('expire', parts.expire(state, at));
      state = { ...expired.state, at };
      events.push(...expired.events);
    }
    return { state, events };
  }

  function act(state: State, action: Action, now: number) {
    if (parts.result(state).over) return reject(state, 'game-over');
    const acted = checked('act', parts.act(state, action, now));
    if (acted.state === state) return acted;
    // A move can bring a deadline forward, as a penalty on the clock does.
    const expired = expire({ ...acted.state, at: now }, now);
    return { state: expired.state, events: [...acted.events, ...expired.events] };
  }

  return { deadline, expire, act };
}
