import { describe, expect, it, vi } from 'vitest';
import { device } from './device.fixture.js';
import { field, listName, LocalData, PuzzlePreferences, Retries, savedIn } from './index.js';
import { saveIn } from './saved-games.js';

const blocked = () => {
  throw new Error('blocked');
};
const on = (storage, more) => new LocalData({ storage, prefix: () => '', ...more });

/** A device that holds these values already. */
function holding(values) {
  const own = device();
  for (const [name, value] of Object.entries(values))
    own.items.set(`test:${name}`, typeof value === 'string' ? value : JSON.stringify(value));
  return { ...own, data: own.data(), stored: (name) => JSON.parse(own.items.get(`test:${name}`)) };
}

describe('a value', () => {
  it('is parsed once for each text, and is nothing if it is damaged or missing', () => {
    const { data, items } = holding({ a: [1], bad: '{' });
    const parse = vi.fn((json) => json);
    expect([data.read('a', parse), data.read('a', parse), parse.mock.calls.length]).toEqual([
      [1],
      [1],
      1,
    ]);
    items.set('test:a', '[2]');
    expect(['a', 'bad', 'none'].map((name) => data.read(name, parse))).toEqual([
      [2],
      undefined,
      undefined,
    ]);
    expect(['a', 'bad', 'none'].map((name) => data.has(name))).toEqual([true, false, false]);
    expect(data.textOf('none')).toBe('');
  });

  it('says whether it was stored, and may replace one of its own format', () => {
    const { data, stored, onUnsaved } = holding({ a: { format: 1 } });
    expect([data.write('a', { format: 1, b: 2 }), stored('a').b]).toEqual([true, 2]);
    expect(onUnsaved).not.toHaveBeenCalled();
  });

  it.each([
    ['none', () => undefined, 0],
    ['blocked', blocked, 1],
  ])('lives in memory where storage is %s', (_, storage, warnings) => {
    const onUnsaved = vi.fn();
    const data = on(storage, { onUnsaved });
    expect([data.textOf('a'), data.write('preferences', { format: 1 })]).toEqual(['', false]);
    expect(onUnsaved).not.toHaveBeenCalled();
    expect([data.write('a', { format: 1 }), data.has('a')]).toEqual([false, true]);
    data.remove('a');
    expect([data.has('a'), onUnsaved.mock.calls.length]).toEqual([false, warnings]);
    expect(on(storage).write('a', { format: 1 })).toBe(false);
  });

  it('is emptied in a storage that cannot remove', () => {
    const { data, storage, items } = holding({ a: [1] });
    delete storage.removeItem;
    data.remove('a');
    expect([...items]).toEqual([['test:a', '']]);
  });
});

it.each([
  [
    1,
    { flag: true, text: 'a', one: 'y', list: [{ id: 1 }, {}, null] },
    { flag: true, text: 'a', one: 'y', list: [{ id: 1 }] },
  ],
  [1, { flag: 1, text: 1, one: 'z', list: 'a' }, { flag: false, text: '', one: 'x', list: [] }],
  [2, { flag: true, text: 'a', one: 'y' }, { flag: false, text: '', one: 'x', list: [] }],
])('each field of format %i falls back by itself: %j', (format, stored, read) => {
  const fields = {
    flag: field.flag,
    text: field.text,
    one: field.oneOf(['x', 'y']),
    list: field.listOf(({ id }) => id > 0),
  };
  expect(holding({ a: { format, ...stored } }).data.readFields('a', fields)).toEqual(read);
});

describe('preferences', () => {
  it('keep the choices that another element made, unless they are of another format', () => {
    const changed = (preferences) => {
      const { data, stored } = holding(preferences ? { preferences } : {});
      new PuzzlePreferences(data).change({ muted: true });
      return stored('preferences');
    };
    const muted = { format: 1, muted: true };
    expect([{ format: 1, own: 1 }, { format: 0, own: 1 }, null].map(changed)).toEqual([
      { ...muted, own: 1 },
      muted,
      muted,
    ]);
  });

  it.each([
    [{ day: 3, on: 5 }, true],
    [{ day: null, on: 5 }, true],
    [{ day: 'x', on: 5 }, false],
    [{ day: 3 }, false],
  ])('read %j as an unfinished game: %s', (detour, isRead) => {
    const { data } = holding({ preferences: { format: 1, detour, mode: 'hard' } });
    expect(new PuzzlePreferences(data).current).toEqual({
      muted: false,
      mode: 'hard',
      detour: isRead ? detour : null,
    });
  });

  it('store nothing to forget what was never remembered', () => {
    const { data, items } = holding({});
    const preferences = new PuzzlePreferences(data);
    preferences.remember(null);
    expect(items.size).toBe(0);
    preferences.remember({ day: 1, on: 2 });
    expect(preferences.current.detour).toEqual({ day: 1, on: 2 });
    preferences.remember(null);
    expect(preferences.current.detour).toBe(null);
  });
});

describe('a retry', () => {
  const result = (realMark, ...missed) => ({
    words: [{ word: 'sol', won: true }, ...missed.map((word) => ({ word, won: false }))],
    total: 4,
    realMark,
  });
  const retriesIn = (data) => new Retries(data, ['new', 'old'], (word) => word !== 'gone');

  it("keeps the exercise's mark, and is not begun again by a second tab", () => {
    const { data, items } = holding({});
    const retries = retriesIn(data);
    retries.end();
    expect([retries.current, items.size]).toEqual([null, 0]);
    retries.begin(result(null, 'mar', 'río', null));
    retries.begin(result(null, 'pan'));
    expect(retries.current).toEqual({ words: ['mar', 'río'], realMark: 2.5 });
    retries.begin(result(7, 'río'));
    expect([retries.current, [...items.keys()]]).toEqual([
      { words: ['río'], realMark: 7 },
      ['test:retry:new'],
    ]);
  });

  it('is found under an earlier key, while any of its words is listed', () => {
    const found = (words) =>
      retriesIn(holding({ 'retry:old': { format: 1, words, realMark: 'x' } }).data).current;
    expect([['gone', 'mar', 3], ['gone']].map(found)).toEqual([
      { words: ['gone', 'mar'], realMark: 0 },
      null,
    ]);
  });
});

describe("a saved game in an earlier release's list", () => {
  const old = (key, flags = []) => ({ key, save: key, flags });
  const games = { format: 1, games: [old('c'), old('a', null), old('b')] };

  it('is found by the first key that it has, and upgraded', () => {
    const { data } = holding({ games });
    const upgrade = (game, isOwnKey) => [game.save, isOwnKey];
    expect(savedIn(data, { keys: ['a', 'b', 'c'] })).toEqual({ save: 'b', flags: [] });
    expect([['b'], ['a', 'b'], ['a']].map((keys) => savedIn(data, { keys, upgrade }))).toEqual([
      ['b', true],
      ['b', false],
      undefined,
    ]);
  });

  it('does not come back once its newer copy is dropped', () => {
    const { data } = holding({ games });
    for (const key of ['b', ...Array(31).keys()])
      saveIn(data, { keys: [String(key)] }, old(key), true);
    expect(savedIn(data, { keys: ['b'] })).toBeUndefined();
  });
});

it('a game is listed as finished once, and only while it is', () => {
  const { data, stored, items } = holding({});
  const save = (key, isOver) =>
    saveIn(data, { keys: [key] }, { save: 1, flags: [], deal: { word: 3 } }, isOver);
  save('a', false);
  expect(items.has('test:finished')).toBe(false);
  for (const key of 'abb') save(key, true);
  expect(stored('finished').keys).toEqual(['b', 'a']);
  save('a', false);
  expect([stored('finished').keys, savedIn(data, { keys: ['a'] })]).toEqual([
    ['b'],
    { save: 1, flags: [] },
  ]);
});

describe("a list's names", () => {
  function visitor() {
    const { data, items, storage } = holding({});
    function visit(words, at) {
      const name = listName(data, words.split(','), { place: '/', ...at });
      name.note();
      return name;
    }
    return { visit, items, storage, data };
  }

  it('never change, or a player would lose their games', () => {
    const { visit, items } = visitor();
    const { games, records, codes } = visit('sol,mar');
    expect({ games, records, codes, stored: [...items] }).toMatchInlineSnapshot(`
      {
        "codes": [
          "4e0d8342deea",
        ],
        "games": [
          "ed3bdcb8ea32",
        ],
        "records": [
          "ed3bdcb8ea32",
        ],
        "stored": [
          [
            "test:lists:4e0d8342deea",
            "{"format":1,"lists":[{"name":"ed3bdcb8ea32","whole":"016f99312e1c","position":0,"sample":["9hoppr","l1kkv1"]}]}",
          ],
        ],
      }
    `);
  });

  it('pass over spaces, case and how an accent is written', () => {
    const { visit } = visitor();
    expect(visit(' RI\u0301O ').games).toEqual(visit('río').games);
  });

  it('follow a list that moves in its page, or is corrected twice', () => {
    const { visit, items } = visitor();
    const names = [
      visit('sol,mar'),
      visit('mar,sol', { position: 1 }),
      visit('mar,río', { position: 1 }),
      visit('río,pan', { position: 1 }),
    ];
    expect(new Set(names.map(({ games }) => games[0])).size).toBe(1);
    expect(JSON.parse([...items.values()][0]).lists).toHaveLength(1);
  });

  it('are noted on sight only if the list is known, and written only when it has changed', () => {
    const { visit, data, storage } = visitor();
    const first = visit('sol,mar').games;
    const writes = vi.spyOn(storage, 'setItem');
    visit('sol,mar');
    listName(data, ['pan'], { place: '/' });
    expect(writes).not.toHaveBeenCalled();
    listName(data, ['mar', 'río'], { place: '/' });
    expect(visit('río').games).toEqual(first);
  });

  it("give an earlier release's games to the first list of a place, and to each later one of a page", () => {
    const { visit } = visitor();
    const inherited = [
      visit('sol', { earlier: ['x'] }),
      visit('mar', { earlier: ['x'] }),
      visit('pan', { earlier: ['x'], position: 1 }),
    ];
    expect(
      inherited.map(({ games, records, codes }) =>
        [games, records, codes].map((names) => names.includes('x')),
      ),
    ).toEqual([
      [true, true, true],
      [false, false, true],
      [true, true, true],
    ]);
  });

  it('keep the statistics of an id through a list that replaces its games', () => {
    const { visit } = visitor();
    const first = visit('sol', { id: 'a', earlier: ['x'] });
    const next = visit('mar', { id: 'a', earlier: ['x'], isReplacement: true });
    expect([first.games, next.records]).toEqual([first.records, first.records]);
    expect(next.games).not.toContain(first.games[0]);
  });

  it('take no exact list for a correction, and find both lists again', () => {
    const { visit } = visitor();
    const names = [visit('sol,mar'), visit('sol,luz', { isExact: true })].map(({ games }) => games);
    expect(names[1]).not.toEqual(names[0]);
    expect([visit('sol,mar').games, visit('sol,luz').games]).toEqual(names);
  });

  it('remember 100 lists of a place, by 64 words each', () => {
    const { visit, items } = visitor();
    for (let list = 0; list < 100; list++) visit(`w${list}`);
    visit(Array.from({ length: 70 }, (_, word) => `v${word}`).join());
    const { lists } = JSON.parse([...items.values()][0]);
    expect([lists.length, lists.at(-1).sample.length]).toEqual([100, 64]);
  });
});
