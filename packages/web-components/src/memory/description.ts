import type { MemoryAction, MemoryView } from '@recreo/core';
import { reached, type BoardOptions, type GameDescription } from '../authoring/index.js';
import { memoryBoardMessages, type MemoryBoardKey } from './board-messages.js';
import { memoryBoardStyles } from './board-styles.js';
import { MemoryBoard, type MemoryBoardOptions, type MemorySessionEvent } from './board.js';

/** How a memory grid is drawn. */
export const memoryDescription: GameDescription<
  MemoryAction,
  MemoryView,
  MemorySessionEvent,
  MemoryBoardKey,
  BoardOptions & MemoryBoardOptions
> = {
  id: 'memory',
  styles: memoryBoardStyles,
  messages: memoryBoardMessages,
  explainsRejections: true,
  board: (ui, game, options) => new MemoryBoard(ui, game, options),
  isAnswer: ({ type }) => type === 'found' || type === 'missed' || type === 'rejected',
  hasStarted: ({ level, startLevel, phase }) => level > startLevel || phase !== 'ready',
  // Otherwise the next pattern would show before the player is looking.
  waitsForPlayer: ({ phase }, isExternal) =>
    !isExternal || phase === 'level-done' || phase === 'ready',
  progress: {
    position: (t, result, view) =>
      t('level-number', { level: (view?.startLevel ?? 1) - 1 + reached(result) }),
    cleared: 'levels-cleared',
  },
};
