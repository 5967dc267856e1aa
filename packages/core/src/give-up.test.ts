import { describe, expect, it } from 'vitest';
import { edited, expectError, firstRng, json, rejected, table } from '../test/table.js';
import {
  hangman,
  match,
  memory,
  noStatistics,
  recordGame,
  replay,
  summarize,
  wordle,
} from './index.js';

const GIVE_UP = { type: 'give-up' };
const themes = [{ id: 'nature', name: 'Naturaleza', words: ['sol', 'mar'] }];
const GAMES = {
  hangman: hangman({ themes, rounds: 3, rng: firstRng }),
  wordle: wordle({ words: { answers: ['gatos'], guesses: null } }),
  memory: memory({ rng: firstRng }),
};
const letters = (word) => [...word].map((letter) => ({ type: 'guess', letter }));
const picks = (...cells) => cells.map((cell) => ({ type: 'pick', cell }));

describe.each(Object.entries(GAMES))('giving up %s', (_, game) => {
  it('ends it for good, and is saved and replayed', () => {
    const { session, clock } = table(game);
    clock.advance(5000);
    expect(session.view.gaveUp).toBe(false);
    expect(session.send(GIVE_UP)[0]).toEqual({ type: 'gave-up' });
    expect([session.result, session.view]).toMatchObject([
      { over: true, won: false },
      { gaveUp: true },
    ]);
    expect(game.deadline(session.state)).toBeNull();
    expect(session.send(GIVE_UP)).toEqual(rejected('game-over'));
    expect(table(game, { save: json(session.save()) }).session.state).toEqual(session.state);
    expect(replay(game, json(session.recording()))).toEqual(session.state);
  });

  it('works while paused, and uncovers the result', () => {
    const { session, clock } = table(game);
    session.pause();
    clock.advance(5000);
    const heard = [];
    session.subscribe(() => heard.push([session.result.over, session.paused]));
    session.send(GIVE_UP);
    expect([heard, session.result.timeMs, session.now()]).toEqual([[[true, false]], 0, 0]);
  });

  it('is refused by a disposed session', () => {
    const { session } = table(game);
    session.dispose();
    expect(session.send(GIVE_UP)).toEqual(rejected('disposed'));
  });
});

it('hangman keeps the score, shows the word, and lists it as missed', () => {
  const { session } = table(GAMES.hangman);
  [...letters('sol'), { type: 'continue' }, ...letters('m')].forEach(session.send);
  expect(session.send(GIVE_UP)).toEqual([{ type: 'gave-up' }, { type: 'over', won: false }]);
  expect(session.result).toMatchObject({ score: 100, cleared: 1 });
  expect(session.view).toMatchObject({
    phase: 'over',
    outcome: null,
    word: 'mar',
    endsAt: null,
    history: [
      { word: 'sol', won: true },
      { word: 'mar', won: false },
    ],
  });
  expect(JSON.stringify(GAMES.hangman.concealedView(session.state))).not.toContain('mar');
});

it('between rounds or levels, the result stays as it stood', () => {
  for (const [game, moves] of [
    [GAMES.hangman, letters('sol')],
    [GAMES.memory, picks(0, 1, 2)],
  ]) {
    const { session, clock } = table(game);
    clock.advance(4000);
    moves.forEach(session.send);
    const before = session.result;
    clock.advance(1500);
    session.send(GIVE_UP);
    expect(session.result).toEqual({ ...before, cleared: 1, over: true, won: false });
  }
});

it('a Wordle given up before any guess shows its answer, and counts as lost', () => {
  const { session } = table(GAMES.wordle);
  expect(session.send(GIVE_UP)).toEqual([{ type: 'gave-up' }, { type: 'lost' }]);
  expect(session.view).toMatchObject({ phase: 'lost', answer: 'gatos' });
  const record = { puzzle: 1, won: false, tries: 0 };
  expect(summarize(recordGame(noStatistics, record), 'daily', null)).toMatchObject({
    played: 1,
    won: 0,
  });
  expectError(
    () => recordGame(noStatistics, { ...record, won: true }),
    'invalid-argument',
    'tries',
  );
});

it('a game that had ended cannot also have been given up', () => {
  const ends = [
    [GAMES.wordle, [{ type: 'guess', word: 'gatos' }], 'gaveUp'],
    [GAMES.hangman, letters('bcdfghjk'), 'gaveUp'],
    [GAMES.memory, picks(5, 6, 7, 8, 9), 'phase'],
  ];
  for (const [game, moves, field] of ends) {
    const { session, clock } = table(game);
    clock.advance(4000);
    moves.forEach(session.send);
    const state = edited(session.state, { gaveUp: true });
    expectError(() => game.parseState(state), 'invalid-state', `state.${field}`);
  }
});

it('in a match it puts that player out, behind one who cleared as much and played on', () => {
  const race = match(GAMES.hangman, { countdownMs: 0 });
  const { session } = table(race);
  const move = (player) => (action) => session.send({ type: 'move', player, action });
  for (const type of ['join', 'ready'])
    for (const player of ['ana', 'bea']) session.send({ type, player });
  for (const player of ['ana', 'bea'])
    [...letters('sol'), { type: 'continue' }].forEach(move(player));

  session.pause();
  expect(move('ana')(GIVE_UP).at(-1)).toEqual({ type: 'out', player: 'ana' });
  expect([session.paused, race.viewFor(session.state, 'ana').board.word]).toEqual([true, null]);
  session.resume();
  letters('bcdfghjk').forEach(move('bea'));
  expect(session.view.players).toMatchObject([
    { left: false, gaveUp: true, place: 2, result: { errors: 0 } },
    { place: 1, result: { errors: 8 } },
  ]);
  expect(race.parseState(json(session.state))).toEqual(session.state);
});
