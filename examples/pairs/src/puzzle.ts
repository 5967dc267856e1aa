import type { Theme } from '@recreo/core';
import { definePuzzle } from '@recreo/core/puzzles';
import { pairs } from './rules.js';

export const pairsPuzzle = (themes: readonly Theme[]) =>
  definePuzzle({
    id: 'pairs',
    game: () => pairs(themes),
    grade: (_, { won, errors }) => (won ? Math.min(errors, 9) : null),
    squares: ({ word }) => word.map(({ done }) => (done ? '🟩' : '⬜')).join(''),
  });
