import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isSame } from '../same.js';
import { isJson } from './json.js';
import { playScript, scripts } from './script.js';

/** Counts its moves, has a deadline at 100, and is over after `length` moves. */
const tally = (length) => ({
  start: () => 0,
  step: (count, { type }) => ({ state: count + (type === 'tick' ? 0 : 1), events: [] }),
  deadline: (count) => (count < 4 ? 100 : null),
  result: (count) => ({ over: count >= length }),
});
const add = { type: 'add' };
const turns = (length, ...lines) =>
  playScript(tally(length), {
    seed: '',
    lines: lines.map(([wait, play, times]) => ({ wait, play, times })),
  })
    .map(({ action, now }) => `${action.type}@${now}`)
    .join(' ');

it('makes a fixed action at most twice, and a function as often as it is told', () => {
  expect(turns(99, [1, add, 9], [10, () => add, 3])).toBe('add@1 add@2 add@12 add@22 add@32');
});

it('waits until a deadline or just before it, and never goes back', () => {
  expect(
    turns(99, ['before-deadline', add, 1], ['deadline', add, 1], ['before-deadline', add, 1]),
  ).toBe('add@99 add@100 add@100');
  expect(turns(99, [5, () => add, 4], ['deadline', add, 1])).toMatch(/add@20 add@20$/);
  expect(turns(99, [5, () => null, 1])).toBe('tick@100');
});

it('tries one move of each of four more lines once the game is over', () => {
  expect(turns(2, ...Array(9).fill([1, () => add, 9]))).toBe('add@1 add@2 add@3 add@4 add@5 add@6');
});

it('generates short and long games, with every kind of wait', () => {
  const games = fc.sample(scripts(fc.constant(add)), 100);
  const lines = games.flatMap((script) => script.lines);
  const span = (numbers) => [Math.min(...numbers), Math.max(...numbers)];
  expect(span(games.map((script) => script.lines.length))).toEqual([1, 40]);
  expect(span(lines.map(({ times }) => times))).toEqual([1, 30]);
  const kindOf = ({ wait }) =>
    typeof wait === 'string' ? wait : [0, 400, 5000, 100_000].find((ms) => wait >= 0 && wait <= ms);
  expect(new Set(lines.map(kindOf))).toEqual(
    new Set([0, 400, 5000, 100_000, 'deadline', 'before-deadline']),
  );
});

it.each([
  [[1], [1, 2]],
  [{ a: 1 }, { a: 1, b: 2 }],
  [['a'], 'a'],
  [{}, []],
])('tells %j from %j', (a, b) => {
  expect([isJson(a), isSame(a, structuredClone(a)), isSame(a, b), isSame(b, a)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
