import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectError, json } from '../../test/table.js';
import {
  exportStatistics,
  importStatistics,
  mergeStatistics,
  noStatistics,
  parseStatistics,
  recordGame,
  shareText,
  summarize,
} from '../index.js';

const win = (puzzle, tries = 3) => ({ puzzle, won: true, tries });
const loss = (puzzle) => ({ puzzle, won: false, tries: 6 });
const after = (...records) => records.reduce(recordGame, noStatistics);

describe('streaks', () => {
  it('follow consecutive days, and count a day once', () => {
    const games = [win(10), win(11), win(12), win(12), win(14), loss(15)];
    const streaks = [3, 4, 5, 6].map((count) =>
      summarize(after(...games.slice(0, count)), 'daily', null),
    );
    expect(streaks.map(({ streak, bestStreak, played }) => [streak, bestStreak, played])).toEqual([
      [3, 3, 3],
      [3, 3, 3],
      [1, 3, 4],
      [0, 3, 5],
    ]);
  });

  it('are not broken by playing an old puzzle, and lapse after a missed day', () => {
    const statistics = after(win(10), win(11), loss(2));
    expect([11, 12, 13].map((today) => summarize(statistics, 'daily', today).streak)).toEqual([
      2, 2, 0,
    ]);
  });

  it('take no notice of a day that was played under a wrong clock', () => {
    const statistics = after(win(10), win(11), win(400), win(12));
    expect([12, 13, 50, 400].map((today) => summarize(statistics, 'daily', today).streak)).toEqual([
      3, 3, 0, 1,
    ]);
    expect(summarize(after(win(10), loss(400)), 'daily', 10).streak).toBe(1);
  });

  it('are kept apart for free play', () => {
    const statistics = after(win('a', 1), loss('b'), win(4), win('c', 4), win('4', 4));
    expect(summarize(statistics, 'free', 99)).toEqual({
      played: 4,
      won: 3,
      streak: 2,
      bestStreak: 2,
      tries: [1, 0, 0, 2],
    });
    expect(summarize(noStatistics, 'daily', null)).toEqual({
      played: 0,
      won: 0,
      streak: 0,
      bestStreak: 0,
      tries: [],
    });
  });
});

describe('a statistics code', () => {
  const code = exportStatistics(after(win(10), win(11), win('abc')));

  it('carries a streak to another device, and counts once', () => {
    const once = importStatistics(after(loss(3), win(11, 5), win(12)), code);
    expect(importStatistics(once, ` ${code.slice(0, 9)}\r\n${code.slice(9)} `)).toBe(once);
    expect(summarize(once, 'daily', null)).toMatchObject({
      played: 4,
      streak: 3,
      tries: [0, 0, 2, 0, 1],
    });
  });

  it('leaves two devices equal, whether they swap codes at once or in turn', () => {
    const record = fc.record({
      puzzle: fc.constantFrom(1, 2, 3, 4, 'a', 'b', 'c', 'd'),
      won: fc.boolean(),
      tries: fc.integer({ min: 1, max: 3 }),
    });
    const device = fc.array(record).map((records) => after(...records));
    const take = (own, other) => importStatistics(own, exportStatistics(other));
    fc.assert(
      fc.property(device, device, (phone, tablet) => {
        const merged = take(phone, tablet);
        expect([take(tablet, phone), take(tablet, merged)]).toEqual([merged, merged]);
        expect(take(merged, tablet)).toBe(merged);
        const puzzles = (...all) =>
          new Set(all.flatMap(({ records }) => records.map(({ puzzle }) => puzzle)));
        expect(puzzles(merged)).toEqual(puzzles(phone, tablet));
      }),
    );
    expect(take(after(win(1, 1), win(2, 4)), after(loss(1), win(2, 1))).records).toEqual([
      loss(1),
      win(2, 4),
    ]);
  });

  it('that names its list is refused by another, and one that names none fits any', () => {
    const statistics = after(win(10), win('abc'));
    const named = exportStatistics(statistics, { list: 'animals' });
    const read = (given, list) => importStatistics(noStatistics, given, { list });
    expectError(() => read(named, 'spanish'), 'statistics-mismatch', 'this word list');
    expect([
      read(named, 'animals'),
      read(named),
      read(exportStatistics(statistics), 'spanish'),
    ]).toEqual([statistics, statistics, statistics]);
  });

  it('gives back what went in', () => {
    const record = fc.record({
      puzzle: fc.oneof(fc.integer(), fc.stringMatching(/^[a-z0-9]{1,32}$/)),
      won: fc.boolean(),
      tries: fc.integer({ min: 1, max: 100 }),
    });
    fc.assert(
      fc.property(fc.array(record), (records) => {
        const statistics = after(...records);
        expect(importStatistics(noStatistics, exportStatistics(statistics))).toEqual(statistics);
        expect(parseStatistics(json(statistics))).toEqual(statistics);
      }),
    );
  });

  it.each(['', 'hola', code.slice(0, -1), code.replace('W3', 'W2'), null, 'x'.repeat(5_000_001)])(
    'is refused when bad: %#',
    (bad) => {
      expectError(
        () => importStatistics(noStatistics, bad),
        'invalid-statistics',
        'code: expected',
      );
    },
  );

  it('is told apart when it comes from a newer release', () => {
    expectError(
      () => importStatistics(noStatistics, 'recreo3.whatever'),
      'newer-format',
      'code.format',
    );
    expectError(() => parseStatistics({ format: 2 }), 'newer-format', 'statistics.format');
  });
});

it('refuses broken statistics and records, and more than it could read back', () => {
  expectError(
    () => parseStatistics({ format: 1, records: [win(1, 0)] }),
    'invalid-statistics',
    'statistics.records.0.tries',
  );
  expectError(() => recordGame(noStatistics, win('A.b')), 'invalid-argument', 'record.puzzle');
  const full = { format: 1, records: Array.from({ length: 100_000 }, (_, day) => win(day)) };
  const code = exportStatistics(full, { list: 'spanish' });
  expect(importStatistics(noStatistics, code).records).toHaveLength(100_000);
  expectError(() => mergeStatistics(full, after(win(-1))), 'invalid-statistics', 'at most 100000');
});

it('counts game 100,001 in place of the oldest', () => {
  const full = { format: 1, records: Array.from({ length: 100_000 }, (_, day) => win(day)) };
  const { records } = recordGame(full, loss('new'));
  expect([records.length, records[0], records.at(-1)]).toEqual([100_000, win(1), loss('new')]);
});

it('shares squares and no letters', () => {
  const rows = [
    { word: 'sal', marks: ['present', 'absent', 'absent'] },
    { word: 'oso', marks: ['correct', 'correct', 'correct'] },
  ];
  const view = { phase: 'won', rows, attempts: 6, mode: 'hard' };
  expect(
    shareText(view, { title: 'El Diario', puzzle: 0, url: 'https://example.com/', hinted: true }),
  ).toBe('El Diario 0 2/6* 💡\n\n🟨⬜⬜\n🟩🟩🟩\n\nhttps://example.com/');
  expect(shareText({ ...view, phase: 'lost', rows: [rows[0]], mode: 'ultra' })).toBe(
    'Recreo X/6**\n\n🟨⬜⬜',
  );
  expect(shareText({ ...view, phase: 'playing', rows: [rows[0]] })).toBe('Recreo …/6*\n\n🟨⬜⬜');
  expect(shareText({ ...view, mode: 'normal' }, { puzzle: null })).toMatch(/^Recreo 2\/6\n/);
});

it.each([undefined, '400', 1.5])('a daily streak is not given with %s for today', (today) => {
  expectError(
    () => summarize(after(win(10)), 'daily', today),
    'invalid-argument',
    "today: expected today's",
  );
});
