import { deflateSync } from 'node:zlib';
import { fiveLetters } from '@recreo/words-es/five-letters';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { simon, simonActions } from '../../test/simon.js';
import { edited, expectError, json, rejected, table } from '../../test/table.js';
import { hangman, match, memory, memoryLevels, replay, series, wordle } from '../index.js';
import { defineGame } from '../authoring/index.js';
import {
  checkLaws,
  hangmanActions,
  matchActions,
  memoryActions,
  seriesActions,
  wordleActions,
} from '../testing/index.js';

const WORDS = ['sol', 'luna', 'cañón'];
const clues = { sol: 'sun', luna: 'moon' };
const onWord = (word) => wordle({ words: { answers: [word], guesses: null, clues }, attempts: 3 });
const inOrder = series(WORDS, onWord, { shuffle: false });
const [SKIP, CONTINUE, GIVE_UP] = ['skip', 'continue', 'give-up'].map((type) => ({ type }));
const guess = (word) => ({ type: 'guess', word });
const missed = (word) => ({ word, clue: clues[word] ?? null, won: false });

const stubborn = defineGame({
  ...simon,
  action: v.object({ type: v.literal('call'), number: v.number() }),
});

describe('a series', () => {
  it('plays each item, and adds their results up', () => {
    const { session, clock } = table(inOrder);
    expect(session.view).toMatchObject({
      round: 1,
      rounds: 3,
      stage: 'playing',
      length: 3,
      clue: 'sun',
    });
    expect(session.send(CONTINUE)).toEqual(rejected('round-not-over'));
    clock.advance(1000);
    session.send(guess('mar'));
    expect(session.send(guess('sol')).at(-1)).toEqual({ type: 'item-ended', won: true });
    for (const action of [guess('luna'), SKIP])
      expect(session.send(action)).toEqual(rejected('round-over'));
    clock.advance(9000);
    expect(session.send(CONTINUE)).toEqual([{ type: 'item-started', round: 2 }]);
    clock.advance(500);
    session.send(SKIP);
    expect(session.view).toMatchObject({ stage: 'between', answer: 'luna' });
    [CONTINUE, guess('canon'), guess('cañon')].forEach(session.send);
    expect(session.result).toEqual({
      over: true,
      won: false,
      score: 4,
      cleared: 2,
      errors: 5,
      timeMs: 1500,
    });
    expect(inOrder.outcomes(session.view)).toEqual(
      WORDS.map((word) => ({ ...missed(word), won: word !== 'luna' })),
    );
    expect(session.send(CONTINUE)).toEqual(rejected('game-over'));
    expect(replay(inOrder, session.recording())).toEqual(session.state);
  });

  it('has every item once, in an order that the seed gives', () => {
    const game = series(WORDS, onWord);
    const orderOf = (seed) => {
      const { session } = table(game, { seed });
      [SKIP, CONTINUE, SKIP, CONTINUE, SKIP].forEach(session.send);
      return session.view.history.map(({ word }) => word);
    };
    const seeds = fc.sample(fc.string(), 60);
    for (const seed of seeds)
      expect([orderOf(seed), orderOf(seed).sort()]).toEqual([orderOf(seed), WORDS.toSorted()]);
    expect(new Set(seeds.map((seed) => orderOf(seed).join())).size).toBe(6);
  });

  it.each([[[]], [[CONTINUE]]])(
    'is given up whole, and what it never reached is missed',
    (before) => {
      const { session } = table(inOrder);
      [guess('sol'), ...before].forEach(session.send);
      expect(session.send(GIVE_UP).filter(({ type }) => type === 'gave-up')).toHaveLength(1);
      expect(session.result).toMatchObject({ over: true, cleared: 1 });
      expect(inOrder.outcomes(session.view)).toEqual([
        { ...missed('sol'), won: true },
        missed('luna'),
        missed('cañón'),
      ]);
    },
  );

  it('shows a match no missed word until it is over', () => {
    const race = match(inOrder, { countdownMs: 0 });
    const { session } = table(race);
    for (const type of ['join', 'ready']) for (const player of 'ab') session.send({ type, player });
    const events = [SKIP, CONTINUE, GIVE_UP].map((action) =>
      session.send({ type: 'move', player: 'a', action }),
    );
    expect(JSON.stringify([events, race.viewFor(session.state, 'a')])).not.toMatch(
      /"(sol|luna|cañón)"/,
    );
    session.send({ type: 'leave', player: 'b' });
    expect(race.viewFor(session.state, 'a').board.history).toEqual([missed('sol'), missed('luna')]);
  });

  it('gives each item its own clock, and skips one that cannot be given up', () => {
    const game = series([{ word: 'uno', clue: 'one' }, 'dos'], () => stubborn, {
      shuffle: false,
    });
    const { session, clock } = table(game);
    const due = game.deadline(session.state);
    clock.advance(300);
    expect(session.send(SKIP)).toEqual([{ type: 'item-ended', won: false }]);
    expect(game.deadline(session.state)).toBeNull();
    session.send(CONTINUE);
    expect([game.deadline(session.state), session.view.startedAt]).toEqual([300 + due, 300]);
    session.send(GIVE_UP);
    expect(game.outcomes(session.view)).toEqual([
      { word: 'uno', clue: 'one', won: false },
      missed('dos'),
    ]);
  });

  it("of 500 words fits SCORM's 4,096 characters at the last, and opens with its history", () => {
    const words = fiveLetters.answers.slice(0, 500);
    const make = () => series(words, (answer) => wordle({ words: fiveLetters, answer }));
    const { session } = table(make());
    while (session.view.round < words.length)
      [session.state.item % 3 ? SKIP : guess(words[session.state.item]), CONTINUE].forEach(
        session.send,
      );
    const save = { ...session.save(), moves: [] };
    expect(deflateSync(JSON.stringify(save)).toString('base64').length).toBeLessThan(3000);
    expect(table(make(), { save: json(save) }).session.view).toEqual(session.view);
  });

  it.each([
    [{ rounds: 2 }, 'state.rounds'],
    [{ played: [1] }, 'state.played'],
    [{ marks: '' }, 'state.marks'],
    [{ marks: 'x' }, 'state.marks'],
    [{ startedAt: 9 }, 'state.startedAt'],
    [{ gaveUp: true }, 'state.gaveUp'],
    [{ 'board.target': 'x' }, 'state.board.state.target'],
  ])('refuses a state with %j', (changes, message) => {
    const { session } = table(inOrder);
    [SKIP, CONTINUE].forEach(session.send);
    expectError(() => inOrder.parseState(edited(session.state, changes)), 'invalid-state', message);
  });

  it('names a bad argument', () => {
    expectError(() => series([], onWord), 'invalid-options', 'items: expected a list (1 to 5000)');
    expectError(() => series(WORDS), 'invalid-options', 'makeGame');
    expectError(() => series(WORDS, () => null), 'invalid-argument', 'game: expected an object');
  });
});

describe.each([
  ['Wordles', series(WORDS, onWord), wordleActions({ answers: WORDS, guesses: ['mar', 'lago'] })],
  [
    'runs of hangman',
    series(WORDS, (word) => hangman({ themes: [{ id: '', name: '', words: [word] }], rounds: 2 })),
    hangmanActions(),
  ],
  [
    'memory levels',
    series(memoryLevels.slice(0, 3), (level) => memory({ levels: [level] })),
    memoryActions(),
  ],
  ["an outsider's games", series([1, 2], () => defineGame(simon)), simonActions],
])('a series of %s obeys the laws', (_, game, inner) => {
  it('alone', () => checkLaws(game, seriesActions(inner), { numRuns: 15 }));
  it('in a moderated match with late joiners', () => {
    const race = match(game, { moderator: 'teacher', lateJoin: true });
    checkLaws(race, matchActions(seriesActions(inner)), { numRuns: 6 });
  });
});
