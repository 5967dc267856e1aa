import { describe, expect, it } from 'vitest';
import { outcome, pathsIn } from '../test/damage.js';
import { GAMES, stored } from '../test/formats/games.js';
import { edited, expectError, table } from '../test/table.js';
import * as core from './index.js';
import { parseWordList } from './word-list/index.js';

/** A list that fails the test if any of its items is read. */
const unread = (length) =>
  new Proxy(new Array(length), {
    get: (list, key) => (key === '0' ? expect.unreachable() : list[key]),
  });

const HUGE = {
  list: unread(1_000_001),
  text: 'ñ'.repeat(6_000_000),
  number: 1e308,
  nest: Array.from({ length: 100_000 }).reduce((inner) => [{ inner }], []),
};

const { statistics, topTen } = stored('records-1');
const READERS = [
  ...Object.entries(GAMES).flatMap(([name, game]) => {
    const { save, recording } = stored(`${name}-1`);
    return [
      [`a save of ${name}`, save, (given) => table(game, { save: given })],
      [`a recording of ${name}`, recording, (given) => core.replay(game, given)],
    ];
  }),
  ['statistics', statistics, core.parseStatistics],
  ['a top ten', topTen, core.parseTopTen],
];

describe.each(Object.entries(HUGE))('a huge %s', (_, huge) => {
  it.each(READERS)('is refused in every field of %s', (_, sample, read) => {
    expect(read(sample)).toBeDefined();
    const paths = pathsIn(sample).map((path) => path.join('.'));
    const accepted = paths.filter((path) => outcome(() => read(edited(sample, { [path]: huge }))));
    expect(accepted).toEqual([]);
  });

  it('is refused as a statistics code and as a word list', () => {
    expect(outcome(() => core.importStatistics(core.noStatistics, huge))).toBeUndefined();
    expect(outcome(() => parseWordList(huge))).toBeUndefined();
  });
});

it('takes a million moves, and no more', () => {
  const { recording } = stored('wordle-1');
  const idle = { at: recording.now, action: { type: 'guess', word: 'x' } };
  const moves = recording.moves.concat(Array(1_000_000 - recording.moves.length).fill(idle));
  expect(core.replay(GAMES.wordle, { ...recording, moves }, { strict: false })).toEqual(
    core.replay(GAMES.wordle, recording),
  );
  expectError(
    () => core.replay(GAMES.wordle, { ...recording, moves: [...moves, idle] }),
    'invalid-recording',
    'recording.moves: expected a list (0 to 1000000), got a list of 1000001',
  );
});
