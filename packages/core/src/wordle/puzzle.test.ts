import { describe, expect, it, vi } from 'vitest';
import { createSession, shareText, wordle } from '../index.js';
import { wordlePuzzle } from '../puzzles/index.js';

const words = { answers: ['cañón', 'gatos'], guesses: ['salsa', 'canon'] };
const puzzle = wordlePuzzle({ words });

function played(game, ...guesses) {
  const session = createSession(game);
  for (const word of guesses) session.send({ type: 'guess', word });
  return session;
}
const dealt = (word, mode = 'normal') => puzzle.game({ word, mode, clue: null, seed: '' });

it.each([
  ['normal', ['salsa', 'gatos'], 'Recreo 2/6\n\n🟨🟩⬜⬜⬜\n🟩🟩🟩🟩🟩'],
  ['hard', ['salsa'], 'Recreo …/6*\n\n🟨🟩⬜⬜⬜'],
  ['ultra', [], 'Recreo …/6**'],
])('shares a game in %s mode', (mode, guesses, text) => {
  expect(shareText(played(dealt('gatos', mode), ...guesses).view)).toBe(text);
});

it('shares a loss as an X', () => {
  expect(
    shareText(played(wordle({ words, answer: 'gatos', attempts: 1 }), 'salsa').view),
  ).toContain('X/1');
});

it("checks guesses against the list only for a word of the list's length", () => {
  expect(puzzle.kind).toMatch(/^5 letters of a/);
  const rows = (word, guess) => played(dealt(word), guess).view.rows.length;
  expect([rows('perro', 'aeiou'), rows('sol', 'aei')]).toEqual([0, 1]);
});

it('keeps its answer secret, and its outcome, only while it is played', () => {
  const game = dealt('cañón');
  const [playing, won] = [played(game), played(game, 'cañon')];
  expect([game.secrets(playing.state), game.secrets(won.state)]).toEqual([
    [{ answer: 'cañón' }, { target: 'cañon' }],
    [],
  ]);
  expect([playing, won].map(({ view }) => game.outcomes(view))).toEqual([
    [],
    [{ word: 'cañón', clue: null, won: true }],
  ]);
});

it("reviews a begun game of the list's length, with one solver a mode, and never counts no word", () => {
  const coach = vi.fn(() => ({
    *reviewing() {
      yield;
      return [{ word: 'salsa', before: 7, after: 0 }];
    },
  }));
  const coached = wordlePuzzle({ words, coach });
  const views = [
    played(dealt('gatos'), 'salsa'),
    played(dealt('gatos')),
    played(dealt('sol'), 'mar'),
  ].map(({ view }) => view);
  expect(views.map(coached.canReview)).toEqual([true, false, false]);
  for (const work of [coached.review(views[0]), coached.review(views[0])]) {
    work.next();
    expect(work.next().value).toEqual([{ word: 'salsa', before: 7, after: 1 }]);
  }
  expect(coach.mock.calls).toEqual([[{ words, mode: 'normal' }]]);
  expect(() => wordlePuzzle({ words, coach: 1 })).toThrow(
    expect.objectContaining({
      code: 'invalid-options',
      message: expect.stringMatching(/^options\.coach/),
    }),
  );
});

describe("a game in a server's line of format 1", () => {
  it('is played again, with each move under its id', () => {
    const { word, mode, state, ids, replies } = puzzle.fromFormat1(
      'cañón cañon hard 10 mundo:a1 -:b2',
    );
    expect([word, mode, ids, state.rules.attempts]).toEqual(['cañón', 'hard', ['b2', 'a1'], 10]);
    expect(replies.map(([{ type }]) => type)).toEqual(['gave-up', 'guessed']);
  });

  it('keeps the rule on accents that it was played with', () => {
    const strict = wordlePuzzle({ words, accents: 'strict' });
    expect(puzzle.fromFormat1('cañón cañón normal 6 cañón:a').state.rules.accents).toBe('strict');
    expect(strict.fromFormat1('cañón cañon normal 6 cañon:a').state.rules.accents).toBe('ignore');
  });

  it.each([
    '',
    'x gatos gatos normal 6 salsa:a',
    'gatos gatos normal 6 salsa:a!',
    'gatos gatos normal 0 salsa:a',
    'gatos perro normal 6 salsa:a',
    'gatos gatos normal 6 sal:a',
  ])('is refused if it is %j', (line) => {
    expect(() => puzzle.fromFormat1(line)).toThrow(
      expect.objectContaining({
        code: 'invalid-save',
        message: expect.stringMatching(/^game: expected a stored Wordle/),
      }),
    );
  });
});
