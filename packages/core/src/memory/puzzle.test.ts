import { expect, it } from 'vitest';
import { createSession, manualClock } from '../index.js';
import { memoryPuzzle } from '../puzzles/index.js';

it('is graded and shared by the levels that were cleared', () => {
  const puzzle = memoryPuzzle({ startLevel: 2 });
  const session = createSession(puzzle.game({ seed: 's' }), { clock: manualClock() });
  const shared = (view, cleared) => [
    puzzle.grade(view, { cleared }),
    puzzle.headline(view, { cleared }),
    puzzle.squares(view, { cleared }),
  ];
  expect([puzzle.id, session.view.level]).toEqual(['memory', 2]);
  expect(shared({ level: 4, outcome: 'errors' }, 2)).toEqual([2, '2/4', '🟩🟩🟥⬜']);
  expect(shared({ level: 5, outcome: 'won' }, 4)).toEqual([4, '4/4', '🟩🟩🟩🟩']);
});
