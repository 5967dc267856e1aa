import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hangmanPuzzle, wordlePuzzle } from '../puzzles/index.js';
import { device, guess } from './device.fixture.js';
import { listName, markOf } from './index.js';

beforeEach(() => vi.useFakeTimers({ now: Date.parse('2026-04-11T12:00Z') }));
afterEach(() => vi.useRealTimers());

describe('saved games', () => {
  it('are not stored before a move, and come back after it', () => {
    const { items, tab } = device();
    expect([tab().open(100).isRestored, items.size]).toEqual([false, 0]);
    tab().play(100, guess('salsa'));
    expect(tab().open(100).view.rows).toHaveLength(1);
    expect([99, 100].map((day) => tab().puzzles.stateOf(day))).toEqual(['new', 'unfinished']);
  });

  it('keep every unfinished game, and the last 31 that are over', () => {
    const { items, tab } = device();
    const { play, open, puzzles } = tab();
    play(100, guess('salsa'));
    for (let day = 0; day < 40; day++) play(day, { type: 'give-up' });
    expect([...items.keys()].filter((key) => key.startsWith('test:game:'))).toHaveLength(32);
    expect([100, 39, 9, 8].map((day) => open(day).isRestored)).toEqual([true, true, true, false]);
    expect(puzzles.resultWithoutGame(8)).toMatchObject({ puzzle: 8, won: false });
  });

  it('lose no move of two tabs, in one game or in two', () => {
    const { tab } = device();
    const [one, same, other] = [tab().open(100), tab().open(100), tab().open(99)];
    one.send(guess('salsa'));
    other.send(guess('libro'));
    same.send(guess('campo'));
    const rowsOn = (day) =>
      tab()
        .open(day)
        .view.rows.map(({ word }) => word);
    expect([rowsOn(100), rowsOn(99)]).toEqual([['salsa', 'campo'], ['libro']]);
  });

  it('keep their word when the list is corrected', () => {
    const { tab } = device();
    tab().play(100, guess('salsa'));
    const corrected = wordlePuzzle({
      words: { answers: ['gatos', 'vacas', 'mundo'], guesses: null },
    });
    expect(tab({}, corrected).play(100, guess('perro')).result.won).toBe(true);
  });

  it('go on in memory when storage is full, and say so once', () => {
    const { storage, onUnsaved, tab } = device();
    storage.setItem = () => {
      throw new Error('full');
    };
    const { play, puzzles } = tab();
    play(100, guess('salsa'), guess('perro'));
    expect([puzzles.summary('daily', 100).won, onUnsaved.mock.calls.length]).toEqual([1, 1]);
  });

  it("never write over a newer release's value", () => {
    const { items, data } = device();
    items.set('test:a', '{"format":9}');
    expect([data().write('a', { format: 1 }), items.get('test:a')]).toEqual([
      false,
      '{"format":9}',
    ]);
  });
});

describe("a list's name", () => {
  function namesOf(...visits) {
    const data = device().data();
    const names = visits.map(([list, at]) => {
      const name = listName(data, list.split(' '), at);
      name.note();
      return name.games[0];
    });
    return names.map((name) => names.indexOf(name));
  }
  const [here, there] = [{ place: '/a' }, { place: '/b' }];

  it.each([
    [
      'outlasts a correction',
      [
        ['sol mar', here],
        ['Sol río', here],
      ],
      [0, 0],
    ],
    [
      'is another at another place',
      [
        ['sol mar', here],
        ['sol mar', there],
      ],
      [0, 1],
    ],
    [
      'is another with no word in common, and comes back',
      [
        ['sol', here],
        ['mar', here],
        ['sol', here],
      ],
      [0, 1, 0],
    ],
    [
      'is its id, wherever it is',
      [
        ['sol', { ...here, id: 'x' }],
        ['mar', { ...there, id: 'x' }],
      ],
      [0, 0],
    ],
    [
      'tells apart the lists of one page',
      [
        ['sol mar', here],
        ['sol río', { ...here, position: 1 }],
      ],
      [0, 1],
    ],
  ])('%s', (_, visits, same) => expect(namesOf(...visits)).toEqual(same));
});

describe('statistics', () => {
  it('count a day once, and a streak up to today', () => {
    const { play, puzzles } = device().tab();
    play(99, guess('gatos'));
    play(100, guess('salsa'), guess('perro'));
    play(100);
    expect(puzzles.summary('daily', 100)).toMatchObject({ played: 2, streak: 2, tries: [1, 1] });
    expect(puzzles.summary('daily', 102).streak).toBe(0);
  });

  it("chart any puzzle's own grade, and count no practice", () => {
    const puzzle = hangmanPuzzle({ themes: [{ id: 'a', name: 'A', words: ['oso'] }] });
    const letters = [...'xzos'].map((letter) => ({ type: 'guess', letter }));
    const { tab } = device();
    tab({}, puzzle).play(100, ...letters);
    tab({ isPractice: true, answer: 'oso' }, puzzle).play(99, ...letters);
    expect(tab({}, puzzle).puzzles.summary('daily', 100)).toMatchObject({
      won: 1,
      tries: [0, 0, 1],
    });
  });
});

it('an exercise keeps its mark through a retry of its missed words', () => {
  const { play, puzzles } = device().tab({ isExercise: true });
  const { view } = play(null, { type: 'skip' }, { type: 'continue' }, { type: 'give-up' });
  puzzles.exercise.retries.begin({ words: view.history, total: 3, realMark: null });
  expect(play(null).view).toMatchObject({ rounds: 2, stage: 'playing' });
  puzzles.exercise.retries.end();
  expect([play(null).view, puzzles.statistics.records]).toEqual([view, []]);
});

it('a mark is 10 only with nothing missed', () => {
  const won = (count) => Array(count).fill({ word: 'a', won: true });
  expect([markOf(won(499), 500), markOf(won(3), 3), markOf(won(1), 3)]).toEqual([9.9, 10, 3.3]);
});
