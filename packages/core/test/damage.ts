import { expect } from 'vitest';
import { RecreoError } from '../src/index.js';

/** What `run` gives, or `undefined` for a RecreoError with a short message. Any other error fails. */
export function outcome(run) {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof RecreoError)) throw error;
    expect(error.message.length).toBeLessThan(400);
    return undefined;
  }
}

export const pathsIn = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];
