import { expect, it } from 'vitest';
import { calendarText, movedDays } from './calendar.js';

const calendar = new Map([
  ['abeja', 0],
  ['barco', 1],
  ['cielo', 2],
]);

it('lets a word be replaced in place, and new ones go at the end', () => {
  expect(movedDays(['abeja', 'dulce', 'cielo', 'fuego'], calendar)).toEqual([]);
});

it.each([
  ['inserted', ['dulce', 'abeja', 'barco', 'cielo']],
  ['deleted', ['abeja', 'cielo']],
  ['cut from the end', ['abeja', 'barco']],
  ['swapped', ['barco', 'abeja', 'cielo']],
])('notices a word %s', (_, answers) => {
  expect(movedDays(answers, calendar)).not.toEqual([]);
});

it('remembers a withdrawn word', () => {
  expect(calendarText(['abeja', 'dulce', 'cielo'], calendar)).toMatch(
    /\n1 barco\n2 cielo\n1 dulce\n$/,
  );
});
