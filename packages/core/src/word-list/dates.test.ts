import { expect, it } from 'vitest';
import { isWeekday, readDate } from './dates.js';

it.each([
  '1r d’abril de 2027',
  '1er abril 2027',
  '="1/4/2027"',
  '1/4/2027, 10:30',
  '1/4/2027 10:30 pm',
  '1/4/2027 10:30 p.m.',
  '1/4/2027 10:30 a m',
  '2027-04-01T23:00+0200',
  '2027-04-01T23:00+02:00',
  '2027-04-01T00:00+00:00',
  `1${' '.repeat(52)}/4/2027`,
])('reads %j', (cell) => {
  expect(readDate(cell).date).toBe('2027-04-01');
});

it.each(['2027-04-01T23:00Z', '2027-04-01 10:10 UTC', '2027-04-01T23:00+00:00'])(
  'does not know the day of the instant %s',
  (cell) => {
    expect(readDate(cell)).toStrictEqual({ date: undefined });
  },
);

it.each([
  '1/4/2027 10:30 x',
  '1 e 2027',
  '1 cosa 2027',
  '120270401',
  '202704011',
  '1/4/2027/5',
  '1/4',
  '1#4#2027',
  '1"/4/2027',
  '1=/4/2027',
  `1${' '.repeat(53)}/4/2027`,
])('sees no date in %j', (cell) => {
  expect(readDate(cell)).toBeUndefined();
});

it('knows a weekday by two letters or more, with or without a full stop', () => {
  expect(['lu', 'Lun.', 'l', 'lu.n'].map((cell) => isWeekday(cell))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
