import * as fc from 'fast-check';
import { TICK, type Game, type Step, type Tick } from '../game.js';

/**
 * What a generated player does: a fixed action, or a function that looks at the state, secrets
 * included, and chooses one. Returning `null` waits for the next deadline. Blind actions alone
 * seldom win or reach a late level; functions do.
 */
export type Play<State, Action> = Action | ((state: State) => Action | null);

/** A pause in milliseconds, or one that ends at or just before the next deadline. */
export type Wait = number | 'deadline' | 'before-deadline';

/** A generated game: its seed, and plays that are each made `times` times, after a wait. */
export interface Script<State, Action> {
  /** What the game starts from. */
  readonly seed: string;
  /** The plays, in order. */
  readonly lines: readonly {
    readonly wait: Wait;
    readonly play: Play<State, Action>;
    readonly times: number;
  }[];
}

export type Line<State, Action> = Script<State, Action>['lines'][number];

/** A point that a game can be played on from. */
export interface Moment<State> {
  readonly state: State;
  readonly now: number;
}

/** One call of `step` in a played script. */
export interface Turn<State, Action, Event> extends Step<State, Event> {
  /** The state that `step` was given. */
  readonly before: State;
  /** The action that it was given. */
  readonly action: Action | Tick;
  /** The time that it was given. */
  readonly now: number;
}

const waits = (): fc.Arbitrary<Wait> =>
  fc.oneof(
    { weight: 6, arbitrary: fc.constant(0) },
    { weight: 20, arbitrary: fc.integer({ min: 1, max: 400 }) },
    { weight: 3, arbitrary: fc.integer({ min: 400, max: 5000 }) },
    { weight: 1, arbitrary: fc.integer({ min: 5000, max: 100_000 }) },
    { weight: 2, arbitrary: fc.constantFrom<Wait>('deadline', 'before-deadline') },
  );

export const lines = <State, Action>(
  plays: fc.Arbitrary<Play<State, Action>>,
): fc.Arbitrary<Line<State, Action>> =>
  fc.record({ wait: waits(), play: plays, times: fc.integer({ min: 1, max: 30 }) });

/**
 * Generates whole games from an arbitrary of single plays.
 *
 * @example
 * ```ts
 * import { memoryActions, scripts } from '@recreo/core/testing';
 * import * as fc from 'fast-check';
 *
 * const fiveGames = fc.sample(scripts(memoryActions()), 5);
 * ```
 */
export function scripts<State, Action>(
  plays: fc.Arbitrary<Play<State, Action>>,
): fc.Arbitrary<Script<State, Action>> {
  return fc.record({
    // Long and unlike any word, so that finding it in a view is no accident.
    seed: fc.nat().map((number) => `secret-seed-${number}`),
    lines: fc.array(lines(plays), { minLength: 1, maxLength: 40, size: 'max' }),
  });
}

function timeAfter(now: number, wait: Wait, deadline: number | null): number {
  if (typeof wait === 'number') return now + wait;
  return Math.max(now, (deadline ?? now) - (wait === 'deadline' ? 0 : 1));
}

/** The action that a play makes in a state, or `null` for a wait. */
export const choose = <State, Action>(play: Play<State, Action>, state: State): Action | null =>
  typeof play === 'function' ? (play as (state: State) => Action | null)(state) : play;

/** Enough to show that a finished game stays finished. */
const TURNS_AFTER_THE_END = 5;

export function* turnsFrom<State, Action, Event>(
  game: Game<State, Action, unknown, Event>,
  { state, now }: Moment<State>,
  lines: Iterable<Line<State, Action>>,
): Generator<Turn<State, Action, Event>> {
  let turnsLeft = TURNS_AFTER_THE_END;
  for (const { wait, play, times } of lines) {
    // A fixed action seldom does anything new after its second time.
    const repeats = typeof play === 'function' ? times : Math.min(times, 2);
    for (let count = 0; count < repeats; count++) {
      const chosen = choose(play, state);
      const action = chosen ?? TICK;
      now = timeAfter(now, chosen === null ? 'deadline' : wait, game.deadline(state));
      const step = game.step(state, action, now);
      yield { before: state, action, now, state: step.state, events: step.events };
      state = step.state;
      if (!game.result(state).over) continue;
      if (--turnsLeft === 0) return;
      break;
    }
  }
}

/**
 * Plays a script, and gives every call of `step`. It stops a few turns after the game ends.
 *
 * @param game - The rules.
 * @param script - One that {@link scripts} generated.
 * @example
 * ```ts
 * import { memory } from '@recreo/core';
 * import { memoryActions, playScript, scripts } from '@recreo/core/testing';
 * import * as fc from 'fast-check';
 *
 * const games = fc.sample(scripts(memoryActions()), 5).map((each) => playScript(memory(), each));
 * ```
 */
export function playScript<State, Action, View, Event>(
  game: Game<State, Action, View, Event>,
  { seed, lines }: Script<State, Action>,
): Turn<State, Action, Event>[] {
  return [...turnsFrom(game, { state: game.start(seed), now: 0 }, lines)];
}
