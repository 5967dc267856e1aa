import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { openArcade } from './arcade.js';

/** One arcade for all the tests of a `describe`. */
export function useArcade(...setting) {
  let arcade;
  beforeAll(async () => {
    arcade = await openArcade(...setting);
  });
  afterAll(() => arcade?.close());
  return new Proxy({}, { get: (_, key) => arcade[key] });
}

/** An arcade for one test. It takes what `openArcade` takes. */
export async function ownArcade(...setting) {
  const arcade = await openArcade(...setting);
  onTestFinished(() => arcade.close());
  return arcade;
}
