import { expect, it } from 'vitest';
import { call, simon } from '../../test/simon.js';
import { expectError } from '../../test/table.js';
import { defineGame } from '../authoring/index.js';
import { createSession, manualClock, replay } from '../index.js';

/** The same game, but with another number of errors to begin with. */
const version = (errors) =>
  defineGame({ ...simon, start: (seed) => ({ ...simon.start(seed), errors }) });

const clock = manualClock();
const played = createSession(version(1), { clock, seed: 'a' });
clock.advance(1500);
played.send(call(played.state.left[0]));
const recording = played.recording();

it('tries each earlier setup of a game', () => {
  const game = { ...version(0), earlierSetups: () => [version(2), version(1)] };
  expect(replay(game, recording)).toEqual(played.state);
});

it('tries earlier rules only with `strict: false`, and says so', () => {
  const game = { ...version(0), earlierVersions: () => [version(2), version(1)] };
  expect(replay(game, recording, { strict: false })).toEqual(played.state);
  expectError(() => replay(game, recording), 'replay-mismatch', 'pass `strict: false`');
});

it('refuses what no rules give, strict or not', () => {
  expect(() => replay(version(0), recording, { strict: false })).toThrow(/words differ\.$/);
  expectError(
    () => replay(version(1), recording, { strict: 0 }),
    'invalid-options',
    'options.strict',
  );
});
