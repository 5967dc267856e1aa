import type { WordleAction, WordleView } from '@recreo/core';
import {
  clueStyles,
  plainKeyboardStyles,
  type ClueOptions,
  type GameDescription,
} from '../authoring/index.js';
import { wordleBoardMessages, type WordleBoardKey } from './board-messages.js';
import { wordleBoardStyles } from './board-styles.js';
import { WordleBoard, type WordleSessionEvent } from './board.js';

/** How a Wordle is drawn. */
export const wordleDescription: GameDescription<
  WordleAction,
  WordleView,
  WordleSessionEvent,
  WordleBoardKey,
  ClueOptions
> = {
  id: 'wordle',
  styles: [plainKeyboardStyles, clueStyles, wordleBoardStyles],
  messages: wordleBoardMessages,
  needsMargin: true,
  explainsRejections: true,
  board: (ui, game, options) => new WordleBoard(ui, game, options),
  isAnswer: ({ type }) => ['guessed', 'gave-up', 'rejected', 'item-started'].includes(type),
  hasStarted: ({ rows }) => rows.length > 0,
  outcomes: ({ answer, clue, phase }) => [{ word: answer, clue, won: phase === 'won' }],
  progress: {
    position: (t, { errors, won, over }) =>
      t('try-number', { n: over && !won ? Math.max(1, errors) : errors + 1 }),
    cleared: 'words-solved',
    errorLimit: 'guesses',
  },
};
