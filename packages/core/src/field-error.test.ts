import { expect, it } from 'vitest';
import { expectError } from '../test/table.js';
import { RecreoError } from './error.js';
import { ensuring, refuseNewer, show, within } from './field-error.js';

const thrownBy = (run) => {
  try {
    return run();
  } catch (error) {
    return error;
  }
};

it('shows no more than 40 characters of a text', () => {
  expect([show('a'.repeat(40)), show('a'.repeat(41))]).toEqual([
    `"${'a'.repeat(40)}"`,
    `"${'a'.repeat(40)}…"`,
  ]);
});

it('ensures a rule of a named field', () => {
  const ensure = ensuring('invalid-state', 'state');
  expectError(
    () => ensure(false, 'at', 'a time', -1),
    'invalid-state',
    'state.at: expected a time, got -1',
  );
});

it('refuses a newer format, and leaves any other to the parser', () => {
  expectError(
    () => refuseNewer({ format: 2 }, 1, 'save'),
    'newer-format',
    'save.format: expected 1 or older, got 2',
  );
  for (const json of [null, {}, { format: 1 }, { format: '2' }])
    expect(() => refuseNewer(json, 1, 'save')).not.toThrow();
});

it("says where an inner parser's error lies, and lets its bugs through", () => {
  const failing = (cause) => () =>
    within('invalid-save', 'save', () => {
      throw cause;
    });
  const cause = new RecreoError('invalid-state', 'state.at: bad');
  expect(thrownBy(failing(cause))).toMatchObject({
    name: 'RecreoError',
    code: 'invalid-save',
    message: 'save.state.at: bad',
    cause,
  });
  const bug = new TypeError('bug');
  expect(thrownBy(failing(bug))).toBe(bug);
});

it('knows its own errors by their brand, and those of a subclass by their class', () => {
  class Own extends RecreoError {}
  const error = new RecreoError('invalid-save', '');
  const foreign = { [Symbol.for('recreo.error')]: true };
  expect(
    [error, foreign, new Error(), null, 'x'].map((value) => value instanceof RecreoError),
  ).toEqual([true, true, false, false, false]);
  expect([new Own('invalid-save', '') instanceof Own, error instanceof Own]).toEqual([true, false]);
});
