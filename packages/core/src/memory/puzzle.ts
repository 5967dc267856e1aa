import { definePuzzle, type Puzzle } from '../puzzles/define.js';
import { memoryLevels } from './levels.js';
import { memory } from './memory.js';
import type { MemoryAction, MemoryEvent, MemoryOptions, MemoryView } from './types.js';

const LEVELS = 5;

/**
 * Five levels of the memory grid a day, the same for everyone. Its grade is the levels cleared. It
 * runs in the page only, since a pattern is shown on time to the millisecond, and to anyone who asks.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { memoryPuzzle } from '@recreo/core/puzzles';
 *
 * const puzzle = memoryPuzzle({ look: 'shapes' });
 * ```
 */
export function memoryPuzzle(
  options: MemoryOptions = {},
): Puzzle<MemoryAction, MemoryView, MemoryEvent> {
  const { levels = memoryLevels.slice(0, LEVELS), startLevel = 1 } = options;
  const game = memory({ ...options, levels });
  const count = levels.length - startLevel + 1;
  return definePuzzle({
    id: 'memory',
    pageOnly: true,
    game: () => game,
    grade: (_, { cleared }) => cleared,
    headline: (_, { cleared }) => `${cleared}/${count}`,
    squares: ({ level, outcome }) =>
      outcome === 'won'
        ? '🟩'.repeat(count)
        : `${'🟩'.repeat(level - startLevel)}🟥${'⬜'.repeat(levels.length - level)}`,
  });
}
