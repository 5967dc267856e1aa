import { afterAll, beforeAll } from 'vitest';
import { openArcade } from './arcade.js';

/** One arcade for all the tests of a `describe`. */
export function useArcade(engine, env) {
  let arcade;
  beforeAll(async () => {
    arcade = await openArcade(engine, env);
  });
  afterAll(() => arcade?.close());
  return new Proxy({}, { get: (_, key) => arcade[key] });
}
