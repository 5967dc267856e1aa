import { expect, it } from 'vitest';
import { expectError, rejected } from '../test/table.js';
import { reject, stepper, unknownAction } from './stepper.js';

/** A bell that rings at 10 and at 20. */
const step = (at, type, now) =>
  stepper({
    deadline: (state) => [10, 20].find((due) => due > state.at) ?? null,
    expire: (_, due) => ({ state: { at: due }, events: [`ring ${due}`] }),
    act: (_, action, time) => ({ state: { at: time }, events: [`${action.type} ${time}`] }),
  })({ at }, { type }, now);

it.each([
  [0, 'move', 9.9, 9, ['move 9']],
  [0, 'move', 10, 10, ['ring 10', 'move 10']],
  [0, 'move', 25, 25, ['ring 10', 'ring 20', 'move 25']],
  [25, 'move', 3, 25, ['move 25']],
  [0, 'tick', 9, 0, []],
  [0, 'tick', 20, 20, ['ring 10', 'ring 20']],
  [20, 'tick', 99, 20, []],
])('from %d, a %s at %d', (from, type, now, at, events) => {
  expect(step(from, type, now)).toEqual({ state: { at }, events });
});

it('refuses a time that is no number, and an action of another game', () => {
  expectError(
    () => step(0, 'tick', NaN),
    'invalid-argument',
    'now: expected milliseconds, got NaN',
  );
  expectError(
    () => unknownAction({ type: 'fly' }),
    'invalid-action',
    'action.type: expected an action of this game, got "fly"',
  );
});

it('rejects a move with its reason, and keeps the state', () => {
  expect(reject('state', 'too-late')).toEqual({ state: 'state', events: rejected('too-late') });
});
