import { expect, it } from 'vitest';
import { memory, wordle } from './index.js';
import { ownMove } from './own-move.js';

it("finds a game's own move, and does not hide a fault of its parser", () => {
  expect(ownMove(memory(), 'give-up')).toEqual({ type: 'give-up' });
  expect(
    ownMove(wordle({ words: { answers: ['sol'], guesses: null } }), 'continue'),
  ).toBeUndefined();
  expect(() => ownMove({ parseAction: (json) => json.missing.field }, 'give-up')).toThrow(
    TypeError,
  );
});
