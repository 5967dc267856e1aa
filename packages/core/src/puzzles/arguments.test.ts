import { expect, it } from 'vitest';
import { dayNumber, exportStatistics, importStatistics, noStatistics } from '../index.js';
import { device, newspaper, WORDS } from '../server/paper.fixture.js';
import { memoryStore } from '../stores/index.js';
import { createPuzzles, definePuzzle, wordlePuzzle } from './index.js';
import { Reviewer } from './reviewer.js';

const puzzle = wordlePuzzle({ words: WORDS });
const create = (options, own) =>
  createPuzzles({ ...puzzle, ...own }, { store: memoryStore(), ...options });
async function giveUp(puzzles) {
  const refusals = [];
  const game = await puzzles
    .player('ana')
    .open('today', { onRefusal: (error) => refusals.push(error) });
  await game.send({ type: 'give-up' });
  throw refusals[0];
}

it.each([
  [() => definePuzzle({ ...puzzle, id: 'A b' }), 'invalid-options', 'id: expected 1 to 40 of a-z'],
  [() => definePuzzle({ ...puzzle, id: 'a B' }), 'invalid-options', 'id: expected'],
  [() => definePuzzle({ ...puzzle, id: 7 }), 'invalid-options', 'id: expected'],
  [() => create({ now: 1 }), 'invalid-options', 'options.now'],
  [() => create({ calendar: 1 }), 'invalid-options', 'the days of a calendar, or a function'],
  [() => create().totals(-1), 'invalid-argument', 'day: '],
  [() => create().player('ana').archive('a', 1), 'invalid-argument', 'from: '],
  [() => create().player('ana').archive(1, 'a'), 'invalid-argument', 'to: '],
  [() => giveUp(create({}, { grade: () => -5 })), 'invalid-options', 'puzzle.grade(): '],
  [() => dayNumber(0, { epoch: 'x' }), 'invalid-options', 'a date as YYYY-MM-DD'],
  [() => dayNumber(-1), 'invalid-argument', 'milliseconds since 1970'],
  [() => exportStatistics(noStatistics, { other: 1 }), 'invalid-options', 'options'],
])('names what is wrong: %#', async (call, code, message) => {
  await expect((async () => call())()).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

it('takes no statistics code that has been changed', () => {
  const code = exportStatistics(noStatistics);
  for (const changed of [`x${code}`, code.slice(0, -1), code.replace(/^recreo\d/, '$&x')])
    expect(() => importStatistics(changed)).toThrow(/^code: expected/);
});

it.each([
  [(ana) => ana.open(301), 'future-day', 'has not come yet'],
  [(ana) => ana.open(3), 'locked', 'is locked'],
  [(ana) => ana.ask('?review=300'), 'no-review', 'is not over'],
  [(ana) => ana.ask('?totals=300'), 'no-totals', 'who have finished it'],
  [(ana) => ana.post({ puzzle: 300, mode: 'hard' }), 'bad-request', 'The mode is fixed'],
  [(ana) => ana.post({ puzzle: 300, mode: 'odd' }), 'bad-request', 'body.mode: '],
  [
    (ana) => ana.post({ puzzle: 300, id: 1, action: { type: 'give-up' } }),
    'bad-request',
    'body.id: ',
  ],
  [(ana) => ana.giveUp('a-free-1'), 'bad-request', "a day's number, or a free game"],
  [(ana) => ana.giveUp('free-1x'), 'bad-request', 'body.puzzle: '],
  [(ana) => ana.giveUp(-1), 'bad-request', 'body.puzzle: '],
])('says why it refuses: %#', async (call, code, message) => {
  const ana = device(newspaper({ mode: 'normal', mayOpen: (_, day) => day > 10 }), 'ana');
  await ana.open();
  expect(await call(ana)).toMatchObject({ code, message: expect.stringContaining(message) });
});

it('reviews any number of games one after another, and passes on a review that is ready', async () => {
  const reviewer = new Reviewer();
  function* work() {
    yield;
    return ['done'];
  }
  for (let count = 0; count < 9; count++) expect(await reviewer.run(work())).toEqual(['done']);
  expect(await reviewer.run(['ready'])).toEqual(['ready']);
});
