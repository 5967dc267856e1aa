import { describe, expect, it } from 'vitest';
import { CORRECTED, EXERCISES, GAMES, stored } from '../test/formats/games.js';
import { edited, expectError, table } from '../test/table.js';
import {
  importStatistics,
  memory,
  noStatistics,
  parseStatistics,
  parseTopTen,
  replay,
  summarize,
} from './index.js';

describe.each([
  ...Object.entries(GAMES).map(([name, game]) => [name, game, stored(`${name}-1`)]),
  ...Object.entries(EXERCISES).map(([name, game]) => [name, game, stored('exercises-1')[name]]),
])('format 1 of %s', (_, game, { save, recording, view, result }) => {
  it('a save opens whole', () => {
    const { session } = table(game, { save });
    expect([session.view, session.result, session.save()]).toMatchObject([view, result, save]);
  });

  it('a recording replays', () => {
    expect(game.view(replay(game, recording))).toMatchObject(view);
    expect(replay(game, recording, { strict: false })).toEqual(replay(game, recording));
  });
});

describe('what was stored before a rule or a dictionary was corrected', () => {
  const files = stored('corrected-rules-1');

  describe.each(Object.entries(CORRECTED))('%s', (name, game) => {
    const { save, recording } = files[name];

    it('opens whole, and replays to the same state', () => {
      expect(table(game, { save }).session.save()).toEqual(save);
      expect(replay(game, recording, { strict: name !== 'lostWord' })).toEqual(save.state);
    });

    it('is refused if a move differs', () => {
      const other = edited(recording, { moves: recording.moves.slice(1) });
      for (const strict of [true, false])
        expectError(() => replay(game, other, { strict }), 'replay-mismatch', 'recording.');
    });
  });

  it('a guess that has left the dictionary is refused, with the way to open it', () => {
    const run = () => replay(CORRECTED.lostWord, files.lostWord.recording);
    expectError(run, 'replay-mismatch', 'pass `strict: false`');
  });

  it('a save with a key for its accent goes on to a recording that replays', () => {
    const { session } = table(CORRECTED.accent, { save: files.accent.save });
    session.send({ type: 'guess', word: 'cafè' });
    expect(session.view.phase).toBe('won');
    expect(replay(CORRECTED.accent, session.recording())).toEqual(session.state);
  });

  it('a save made after its clock was set back goes on from its last change', () => {
    const { save } = files.clockSetBack;
    expect(save.now).toBeLessThan(save.state.at);
    expect(table(memory(), { save }).session.save()).toEqual({ ...save, now: save.state.at });
  });
});

it('format 1 of statistics, their code and a top ten opens whole', () => {
  const { statistics, code, topTen } = stored('records-1');
  expect([
    parseStatistics(statistics),
    importStatistics(noStatistics, code),
    parseTopTen(topTen),
  ]).toEqual([statistics, statistics, topTen]);
  expect(summarize(statistics, 'daily', null)).toMatchObject({ played: 3, streak: 2 });
});

it('format 2 of a statistics code opens whole', () => {
  const { statistics, list, code } = stored('statistics-code-2');
  expect(importStatistics(noStatistics, code, { list })).toEqual(statistics);
});
