import { expect, it } from 'vitest';
import { expectError } from '../test/table.js';
import { manualClock, systemClock } from './index.js';

it('runs manual timers in order, each at its own time', () => {
  const clock = manualClock();
  const log = [];
  const note = (name) => () => log.push(`${name}@${clock.now()}`);
  clock.schedule(30, note('last'));
  clock.schedule(10, () => clock.schedule(5, note('nested')));
  clock.schedule(-5, note('overdue'));
  clock.schedule(31, note('later'));
  clock.schedule(20, note('cancelled'))();
  clock.advance(30);
  expect(log).toEqual(['overdue@0', 'nested@15', 'last@30']);
  clock.advance(10);
  expect(clock.now()).toBe(40);
  expectError(
    () => clock.advance(-1),
    'invalid-argument',
    'ms: expected an integer (0 or more), got -1',
  );
});

it('runs real timers, but not cancelled or distant ones', async () => {
  const log = [];
  const before = systemClock.now();
  systemClock.schedule(1, () => log.push('cancelled'))();
  const cancel = systemClock.schedule(2 ** 40, () => log.push('distant'));
  await new Promise((resolve) => systemClock.schedule(10, resolve));
  cancel();
  expect(log).toEqual([]);
  expect(systemClock.now()).toBeGreaterThan(before);
});
