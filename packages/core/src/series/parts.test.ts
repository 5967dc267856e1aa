import { expect, it } from 'vitest';
import { hangman, series, wordle } from '../index.js';

const oneWordle = (answer) => wordle({ words: { answers: [answer], guesses: null } });
const oneHangman = (word) =>
  hangman({ themes: [{ id: 'a', name: 'A', words: [word] }], rounds: 1 });
const game = series(['sol', 'mar'], oneWordle, { shuffle: false });
const after = (...actions) =>
  actions.reduce((state, action) => game.step(state, action, 5).state, game.start('s'));
const WIN = { type: 'guess', word: 'sol' };

it("has its items' limits, secrets and concealed view, and none that they lack", () => {
  const run = series(['sol'], oneHangman);
  expect(run.limits).toEqual(oneHangman('sol').limits);
  expect(game.secrets(after())).toEqual(oneWordle('sol').secrets(after().board));
  expect(game.concealedView(after({ type: 'skip' })).history).toEqual([
    { word: null, clue: null, won: false },
  ]);

  const bare = series(['sol'], (word) => {
    const { limits, concealedView, secrets, outcomes, ...rest } = oneWordle(word);
    return rest;
  });
  const state = bare.start('s');
  expect(['limits' in bare, 'concealedView' in bare, bare.secrets(state)]).toEqual([
    false,
    false,
    [state.board],
  ]);
  expect(bare.result(bare.step(state, { type: 'skip' }, 0).state)).toMatchObject({
    over: true,
    won: false,
  });
});

it('names the items that were not reached only once it is over', () => {
  const words = (state) => game.outcomes(game.view(state)).map(({ word }) => word);
  expect([words(after(WIN)), words(after(WIN, { type: 'give-up' }))]).toEqual([
    ['sol'],
    ['sol', 'mar'],
  ]);
});

it('is won only with every item', () => {
  const both = after(WIN, { type: 'continue' }, { type: 'guess', word: 'mar' });
  expect(game.result(both)).toMatchObject({ over: true, won: true });
});

it.each([
  [after(), { item: 2 }, 'state.item: expected'],
  [after(), { past: { score: null, errors: 0, timeMs: 0 } }, 'state.past.score: expected a number'],
  [after(), { played: [0], marks: '1' }, 'state.played: expected each item once'],
  [after(), { marks: '1' }, 'state.marks: expected a 1 or a 0'],
  [after(), { startedAt: 9 }, 'state.startedAt: expected at most 0'],
  [
    after(WIN),
    { skipped: true },
    'state.skipped: expected false for an item that was won, got true',
  ],
  [after(), { gaveUp: true }, 'state.gaveUp: expected false while an item goes on, got true'],
])('refuses a state that cannot be: %#', (state, change, message) => {
  expect(() => game.parseState({ ...state, ...change })).toThrow(message);
});

it('names an option that is wrong', () => {
  expect(() => series(['sol'], oneWordle, { shuffle: 1 })).toThrow(
    expect.objectContaining({
      code: 'invalid-options',
      message: expect.stringMatching(/^options\.shuffle/),
    }),
  );
});
