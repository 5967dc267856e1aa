import { isMainThread } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { expectError } from '../../test/table.js';
import { dailyAnswer, dayDate, dayNumber, nextDayAt } from '../index.js';

describe('dayNumber', () => {
  it.each([
    ['Europe/Madrid', '2026-03-29T21:59Z', 87],
    ['Europe/Madrid', '2026-03-29T22:00Z', 88],
    ['Europe/Madrid', '2026-10-25T22:30Z', 297],
    ['Europe/Madrid', '2026-10-25T23:00Z', 298],
    ['Europe/Madrid', '2026-01-15T23:30Z', 15],
    ['America/Mexico_City', '2026-01-15T23:30Z', 14],
    ['UTC', '2025-12-31T23:59Z', -1],
  ])('in %s at %s is %i', (timeZone, instant, day) => {
    expect(dayNumber(Date.parse(instant), { timeZone })).toBe(day);
  });

  it("counts from a host's epoch, and in the device's zone by default", () => {
    expect(
      dayNumber(Date.parse('2028-03-01T00:00Z'), { epoch: '2028-02-28', timeZone: 'UTC' }),
    ).toBe(2);
    expect(dayNumber(new Date(2026, 0, 2, 0, 0).getTime())).toBe(1);
  });

  // The mutation tests run in threads, which cannot change their time zone.
  it.skipIf(!isMainThread).each(['Pacific/Kiritimati', 'America/Santiago'])(
    'on a device in %s, counts as it does for that zone',
    (timeZone) => {
      vi.stubEnv('TZ', timeZone);
      onTestFinished(() => void vi.unstubAllEnvs());
      const instant = Date.parse('2026-09-05T12:00Z');
      expect([dayNumber(instant), nextDayAt(instant)]).toEqual([
        dayNumber(instant, { timeZone }),
        nextDayAt(instant, { timeZone }),
      ]);
    },
  );

  it('names what is wrong', () => {
    expectError(
      () => dayNumber(0, { timeZone: 'Madrid' }),
      'invalid-options',
      'options.timeZone: expected an IANA time zone, got "Madrid"',
    );
    for (const epoch of ['2026-02-30', '1/1/2026'])
      expectError(() => dayNumber(0, { epoch }), 'invalid-options', 'options.epoch');
    for (const instant of [NaN, -1, 1e15, '5'])
      expectError(() => dayNumber(instant), 'invalid-argument', 'instantMs');
  });
});

it.each([
  ['Europe/Madrid', '2026-03-28T23:00Z', '2026-03-29T22:00Z'],
  ['Europe/Madrid', '2026-10-24T22:00Z', '2026-10-25T23:00Z'],
  ['America/Santiago', '2026-09-05T12:00Z', '2026-09-06T04:00Z'],
  ['Asia/Kathmandu', '2026-05-01T18:14:59.999Z', '2026-05-01T18:15Z'],
])('in %s after %s, the next day starts at %s', (timeZone, instant, next) => {
  expect(nextDayAt(Date.parse(instant), { timeZone })).toBe(Date.parse(next));
});

it('wraps the daily answer round the list', () => {
  expect([0, 2, 3, 5000, -1, -3].map((day) => dailyAnswer(['a', 'b', 'c'], day)).join('')).toBe(
    'acacca',
  );
  expectError(() => dailyAnswer([], 3), 'invalid-argument', 'answers: expected at least one word');
  expectError(
    () => dailyAnswer(['a'], 0.5),
    'invalid-argument',
    'day: expected an integer, got 0.5',
  );
});

describe('dayDate', () => {
  it('undoes dayNumber, from any epoch', () => {
    expect([-1, 0, 59].map((day) => dayDate(day))).toEqual([
      '2025-12-31',
      '2026-01-01',
      '2026-03-01',
    ]);
    expect(dayDate(1, { epoch: '2028-02-28' })).toBe('2028-02-29');
    expect(dayNumber(Date.parse(dayDate(9000)), { timeZone: 'UTC' })).toBe(9000);
  });

  it.each([0.5, NaN, 1e9])('refuses the day %d', (day) => {
    expectError(() => dayDate(day), 'invalid-argument', "day: expected a day's number");
  });
});
