import { expect, it } from 'vitest';
import { createSession, manualClock } from '../index.js';
import { hangmanPuzzle } from '../puzzles/index.js';

const themes = [{ id: 'a', name: 'Mar', words: ['Ola', 'sal'], clues: { Ola: 'Rompe' } }];
const puzzle = hangmanPuzzle({ themes, attempts: 3 });

function played(deal, letters) {
  const session = createSession(puzzle.game({ seed: 's', clue: null, ...deal }), {
    clock: manualClock(),
  });
  const before = session.view;
  for (const letter of letters) session.send({ type: 'guess', letter });
  const { view, result } = session;
  return {
    before,
    view,
    grade: puzzle.grade(view, result),
    headline: puzzle.headline(view, result),
    squares: puzzle.squares(view, result),
  };
}

it('is one word with no clock, in its theme, whose clue comes at the end', () => {
  expect([puzzle.id, puzzle.words]).toEqual(['hangman', ['Ola', 'sal']]);
  expect(played({ word: 'OLA' }, 'zola')).toMatchObject({
    before: { theme: 'Mar', clue: null, rounds: 1, endsAt: null },
    view: { phase: 'over' },
    grade: 1,
    headline: '2/3',
    squares: '🟩🟩🟥',
  });
  expect(played({ word: 'Ola' }, 'ola').view.clue).toBe('Rompe');
});

it("takes an editor's word and clue, and has no grade for a loss", () => {
  expect(played({ word: 'pez', clue: 'Nada' }, 'abc')).toMatchObject({
    view: { theme: '', clue: 'Nada' },
    grade: null,
    headline: 'X/3',
    squares: '🟥🟥🟥',
  });
});
