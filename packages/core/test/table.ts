import { expect } from 'vitest';
import { createSession, manualClock, RecreoError } from '../src/index.js';

/** A generator that always draws the first of everything. */
export const firstRng = () => () => 0;

export const json = (value) => JSON.parse(JSON.stringify(value));

/** A session on a manual clock. */
export function table(game, options = { seed: 'test' }) {
  const clock = manualClock();
  return { clock, session: createSession(game, { ...options, clock }) };
}

export const rejected = (reason, details = {}) => [{ type: 'rejected', reason, ...details }];

export function expectError(run, code, message) {
  let thrown;
  try {
    run();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(RecreoError);
  expect(thrown.message).toContain(message);
  expect(thrown.code).toBe(code);
}

/** A JSON copy with other values at some dotted paths. */
export function edited(value, changes) {
  const copy = json(value);
  for (const [path, next] of Object.entries(changes)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = next;
  }
  return copy;
}
