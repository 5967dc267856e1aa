import { describe, expect, it } from 'vitest';
import { GAMES, stored } from '../test/formats/games.js';
import { table } from '../test/table.js';
import {
  importStatistics,
  noStatistics,
  parseStatistics,
  parseTopTen,
  replay,
  summarize,
} from './index.js';

describe.each(Object.entries(GAMES))('format 1 of %s', (name, game) => {
  const { save, recording, view, result } = stored(`${name}-1`);

  it('a save opens whole', () => {
    const { session } = table(game, { save });
    expect([session.view, session.result, session.save()]).toMatchObject([view, result, save]);
  });

  it('a recording replays', () => {
    expect(game.view(replay(game, recording))).toMatchObject(view);
  });
});

it('format 1 of statistics, their code and a top ten opens whole', () => {
  const { statistics, code, topTen } = stored('records-1');
  expect([
    parseStatistics(statistics),
    importStatistics(noStatistics, code),
    parseTopTen(topTen),
  ]).toEqual([statistics, statistics, topTen]);
  expect(summarize(statistics, 'daily')).toMatchObject({ played: 3, streak: 2 });
});

it('format 2 of a statistics code opens whole', () => {
  const { statistics, list, code } = stored('statistics-code-2');
  expect(importStatistics(noStatistics, code, { list })).toEqual(statistics);
});
