import { expect, it } from 'vitest';
import { kindOfFormat, numberText } from './numbers.js';

it('knows the built-in formats of ECMA-376', () => {
  const ids = Array.from({ length: 50 }, (_, id) => id);
  const idsOf = (kind) => ids.filter((id) => kindOfFormat(id) === kind);
  expect(idsOf('percent')).toEqual([9, 10]);
  expect(idsOf('date')).toEqual([14, 15, 16, 17, 22]);
  expect(idsOf('time')).toEqual([18, 19, 20, 21, 45, 46, 47]);
  expect(idsOf('plain')).toHaveLength(36);
});

it.each([
  ['dd/mm/yyyy', 'date'],
  ['mmm', 'date'],
  ['[$-C0A]d "de" mmmm', 'date'],
  ['h:mm', 'time'],
  ['mm:ss', 'time'],
  ['[h]:mm', 'time'],
  ['0.0%', 'percent'],
  ['0 "%"', 'plain'],
  ['General', 'plain'],
  ['#,##0\\d_s;[Red]0', 'plain'],
])('takes the format %s for a %s', (code, kind) => {
  expect(kindOfFormat(164, code)).toBe(kind);
});

it.each([
  ['0.07', 'percent', '7%'],
  ['0', 'time', '00:00'],
  ['2958465', 'date', '9999-12-31'],
  ['2958466', 'date', '2958466'],
  ['-1', 'date', '-1'],
  [' ', 'date', ' '],
  ['n/a', 'date', 'n/a'],
])('shows %j as a %s as %j', (stored, kind, shown) => {
  expect(numberText(stored, kind, 1900)).toBe(shown);
});
