import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { dailyAnswer } from '../index.js';
import { memoryPuzzle, wordlePuzzle } from '../puzzles/index.js';
import { device, guess, words } from './device.fixture.js';
import { LocalPuzzles } from './index.js';

const GIVE_UP = { type: 'give-up' };
const calendar = { '2026-04-11': { word: ' Libro ', clue: 'Se lee' } };
const puzzlesOf = (options, puzzle) => device().tab(options, puzzle).puzzles;

beforeEach(() => vi.useFakeTimers({ now: Date.parse('2026-04-11T12:00Z') }));
afterEach(() => vi.useRealTimers());

it('counts days from its epoch, and refuses a time zone that does not exist', () => {
  expect(puzzlesOf()).toMatchObject({
    epoch: '2026-01-01',
    today: 100,
    untilTomorrowMs: 43_200_000,
  });
  expect(puzzlesOf({ epoch: '2026-04-01' })).toMatchObject({ epoch: '2026-04-01', today: 10 });
  expect(() => puzzlesOf({ timeZone: 'Mars' })).toThrow('timeZone');
});

it.each([
  [{ '2027-02-30': { word: 'libro' } }, 'options.calendar: expected dates as YYYY-MM-DD'],
  [{ '+012027-02-03': { word: 'libro' } }, 'options.calendar: expected dates as YYYY-MM-DD'],
  [{ '2027-02-03': 'libro' }, 'options.calendar.2027-02-03: expected an object'],
  [{ '2027-02-03': { word: 'r2d2' } }, 'options.calendar.2027-02-03.word'],
])('refuses the calendar %j at once, and not on its day', (days, message) => {
  expect(() => puzzlesOf({ calendar: days })).toThrow(message);
});

it.each([
  [{}, false, false, null],
  [{ daily: true }, false, true, 100],
  [{ calendar }, false, true, 100],
  [{ hasFreePlay: false }, false, true, 100],
  [{ puzzle: 7 }, true, false, 7],
  [{ puzzle: -7 }, true, false, -7],
  [{ answer: 'libro', calendar, hasFreePlay: false }, true, false, null],
  [{ isExercise: true }, true, false, null],
  [{ daily: true, epoch: '2026-04-11' }, false, true, 0],
  [{ daily: true, epoch: '2026-04-12' }, false, true, undefined],
])('%j is fixed: %s, daily: %s, and opens on %s', (options, isFixed, isDaily, day) => {
  const puzzles = puzzlesOf(options);
  expect([puzzles.isFixed, puzzles.isDaily, puzzles.first()?.puzzle]).toEqual([
    isFixed,
    isDaily,
    day,
  ]);
});

it('comes back to the game that was left today, if it can still be opened', () => {
  const dayOf = (day, options, last) => {
    const puzzles = puzzlesOf({ daily: true, ...options });
    puzzles.preferences.remember({ day, on: 100 });
    return puzzles.first(last).puzzle;
  };
  expect([dayOf(7), dayOf(null), dayOf(null, { hasFreePlay: false })]).toEqual([7, null, 100]);
  expect([dayOf(7, { hasFreePlay: false }), dayOf(7, {}, { hasMoved: true })]).toEqual([7, 100]);
});

it('starts free play over when its options change after a move, but not an exercise', () => {
  const opens = (options, isSameSlot, hasMoved, isOtherList) => {
    const puzzles = puzzlesOf(options);
    return puzzles.first({ key: isSameSlot ? puzzles.keysOf(null)[0] : 'x', hasMoved }, isOtherList)
      .opens;
  };
  expect([opens({}, true, true), opens({}, true, false, true)]).toEqual(['new', 'new']);
  expect([
    opens({}, true, false),
    opens({}, false, true),
    opens({ isExercise: true }, true, true),
  ]).toEqual(['either', 'either', 'either']);
  expect(puzzlesOf().plan(3).opens).toBe('either');
});

it("plays the page's mode, or the player's outside an exercise, or the first", () => {
  const modeOf = (chosen, options, puzzle) => {
    const puzzles = puzzlesOf(options, puzzle);
    puzzles.preferences.change({ mode: chosen });
    return puzzles.mode;
  };
  expect([
    modeOf('hard'),
    modeOf('odd'),
    modeOf('hard', { mode: 'ultra' }),
    modeOf('hard', { isExercise: true }),
  ]).toEqual(['hard', 'normal', 'ultra', 'normal']);
  expect(modeOf('hard', {}, { ...wordlePuzzle({ words }), modes: undefined })).toBe(null);
});

it('keeps the keys that it stores under, or a player would lose their games', () => {
  const { tab, items } = device();
  tab({ rules: { attempts: 6 } }).play(100, GIVE_UP);
  const { play, puzzles } = tab({ isExercise: true });
  play(null, GIVE_UP);
  puzzles.exercise.retries.begin({ words: [{ word: 'gatos' }], total: 3, realMark: null });
  play(null, GIVE_UP);
  expect([...items.keys()]).toMatchInlineSnapshot(`
    [
      "test:game:e08bbe9ae52c48d8",
      "test:finished",
      "test:lists:4e0d8342deea",
      "test:statistics:83a3e9ef511e",
      "test:game:5d6cb20c540e96da",
      "test:retry:5d6cb20c540e96da",
      "test:game:cfc488fb3a8a9ae1",
    ]
  `);
});

describe('the word', () => {
  const dealt = (options, day, puzzle) => {
    const { play } = device().tab(options, puzzle);
    const { view, seed } = play(day, GIVE_UP);
    return { word: view.answer, clue: view.clue, seed };
  };

  it("is the day's, the calendar's or the page's, with its clue", () => {
    expect(dealt({ calendar }, 99)).toEqual({
      word: dailyAnswer(words.answers, 99),
      clue: null,
      seed: 'wordle/99',
    });
    expect(dealt({ dailies: ['campo'] }, 99).word).toBe('campo');
    expect(dealt({ calendar }, 100)).toMatchObject({ word: 'Libro', clue: 'Se lee' });
    expect(dealt({ answer: 'campo', clue: 'Verde' }, null)).toMatchObject({
      word: 'campo',
      clue: 'Verde',
    });
    expect(
      puzzlesOf({ calendar: { '2026-01-01': { word: 'libro' } } }).entryOn(null),
    ).toBeUndefined();
    expect(puzzlesOf({ calendar }).plan(100).deal).toEqual({ word: 'Libro', mode: 'normal' });
  });

  it('is spelled as a server would, and a blank note is none', () => {
    const typed = ' a\u0301rbol ';
    const days = { '2026-01-01': { word: typed, clue: ' ' } };
    expect(puzzlesOf({ calendar: days }).entryOn(0)).toStrictEqual({ word: 'árbol' });
    expect(puzzlesOf({ answer: typed }).entryOn(null)).toStrictEqual({ word: 'árbol' });
  });

  it('is nothing in a puzzle without words', () => {
    const puzzles = new LocalPuzzles(memoryPuzzle(), device().data(), { list: { games: ['a'] } });
    expect([3, null].map((day) => puzzles.plan(day).deal.word)).toEqual(['', '']);
  });

  it('keeps no clue of a word that the calendar has been given since', () => {
    const { tab } = device();
    tab().play(100, guess('salsa'));
    expect(tab({ calendar }).play(100, GIVE_UP).view).toMatchObject({
      answer: 'perro',
      clue: null,
    });
  });

  it('follows from the seed in free play, which moves on after each game', () => {
    const seeds = (options) => {
      const { puzzles, play } = device().tab(options);
      return [
        play(null, GIVE_UP).seed,
        puzzles.plan(null).seed,
        puzzles.plan(null, 'new', 'own').seed,
      ];
    };
    expect(seeds({ seed: 's' })).toMatchInlineSnapshot(`
      [
        "s",
        "8d186bffef65f87e7982d2e48074d00e",
        "own",
      ]
    `);
    expect(seeds({ seed: 's', isExercise: true })).toEqual(seeds({ seed: 's' }));
    expect(seeds({})[0]).not.toBe(seeds({})[0]);
    const [first, second] = seeds({ answer: 'campo' });
    expect([second, first.length]).toEqual([first, 16]);
    expect([...'abcd'].map((seed) => dealt({ seed }, null).word)).toMatchInlineSnapshot(`
      [
        "perro",
        "gatos",
        "perro",
        "mundo",
      ]
    `);
  });
});

describe("an earlier release's game", () => {
  const upgrade = ({ word }, listed) => word && { deal: { word }, listed };
  const upgraded = (word, isOwnKey, options) =>
    puzzlesOf({ upgrade, calendar, ...options })
      .plan(100)
      .upgrade({ word }, isOwnKey);

  it("opens under another list's key only if its word is in this list or calendar", () => {
    const opens = [
      ['vacas', true],
      ['GATOS', false],
      ['libro', false],
      ['vacas', false],
      [undefined, false],
    ];
    expect(opens.map((each) => Boolean(upgraded(...each)))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(upgraded('gatos', true, { upgrade: undefined })).toBeUndefined();
  });

  it("is upgraded with an exercise's words", () => {
    expect(upgraded('gatos', true, { isExercise: true }).listed).toEqual([
      'gatos',
      'mundo',
      'perro',
    ]);
    expect(upgraded('gatos', true, { isExercise: true, upgrade: undefined })).toBeUndefined();
  });
});

it('plays an exercise in its mode, and a retry of it as practice', () => {
  const { puzzles, play } = device().tab({ isExercise: true, mode: 'hard' });
  expect([play(null).view.mode, puzzles.plan(null).isPractice]).toEqual(['hard', false]);
  puzzles.exercise.retries.begin({ words: [{ word: 'gatos' }], total: 3, realMark: null });
  expect(puzzles.plan(null).isPractice).toBe(true);
});

describe('results', () => {
  it('tell how each day stands, and have a result alone only where its game is gone', () => {
    const { tab, items } = device();
    const { play, puzzles, open } = tab();
    play(100, guess('perro'));
    play(99, GIVE_UP);
    open(98).raise('started');
    open(97).raise('entered');
    expect([100, 99, 98, 97].map((day) => puzzles.stateOf(day))).toEqual([
      'won',
      'lost',
      'unfinished',
      'new',
    ]);
    expect(puzzles.resultWithoutGame(99)).toBeUndefined();
    for (const key of items.keys()) if (key.includes('game:')) items.delete(key);
    expect([99, 100].map((day) => puzzles.resultWithoutGame(day).won)).toEqual([false, true]);
  });

  it('are read from the first name that has any, and written once under the first', () => {
    const { data, items, storage } = device();
    const record = { puzzle: 3, won: true, tries: 2 };
    items.set('test:statistics:old', JSON.stringify({ format: 1, records: [record] }));
    const list = { games: ['new'], records: ['new', 'old'] };
    const puzzles = new LocalPuzzles(wordlePuzzle({ words }), data(), { list });
    const session = device().tab().play(100, guess('perro'));
    const writes = vi.spyOn(storage, 'setItem');
    puzzles.count(100, session);
    puzzles.count(100, session);
    puzzles.plan(1).onStore();
    expect(writes.mock.calls.map(([key]) => key)).toEqual(['test:statistics:new']);
    expect(puzzles.statistics.records).toEqual([record, { puzzle: 100, won: true, tries: 1 }]);
  });

  it('chart a loss only by a grade of the puzzle, and a win only with one', () => {
    const charted = (grade, options, ...moves) => {
      const { play, puzzles } = device().tab(
        { seed: 's', answer: 'gatos', ...options },
        { ...wordlePuzzle({ words }), grade, firstGrade: 1 },
      );
      play(null, ...moves);
      const [{ puzzle, tries }] = puzzles.statistics.records;
      return [puzzle.length, tries, puzzles.summary('free', null).tries];
    };
    expect(charted(() => 2, {}, GIVE_UP)).toEqual([10, 2, [0, 1]]);
    expect(charted(() => null, {}, GIVE_UP)).toEqual([10, 0, []]);
    expect(charted(() => null, { triesOfLoss: () => 4 }, GIVE_UP)).toEqual([10, 4, []]);
    expect(charted(() => null, {}, guess('gatos'))[2]).toEqual([]);
  });
});
