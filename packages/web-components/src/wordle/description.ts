import type { WordleAction, WordleView } from '@recreo/core';
import type { GameDescription } from '../element/description.js';
import { keyboardStyles } from '../input/keyboard-styles.js';
import { wordleBoardMessages, type WordleBoardKey } from './board-messages.js';
import { wordleBoardStyles } from './board-styles.js';
import { WordleBoard, type Heard } from './board.js';

export const wordleDescription: GameDescription<WordleAction, WordleView, Heard, WordleBoardKey> = {
  id: 'wordle',
  styles: [keyboardStyles, wordleBoardStyles],
  messages: wordleBoardMessages,
  needsMargin: true,
  board: (ui, game) => new WordleBoard(ui, game),
  isAnswer: ({ type }) => type === 'guessed' || type === 'rejected',
  hasStarted: ({ rows }) => rows.length > 0,
  progress: {
    position: (t, { errors, won, over }) =>
      t('try-number', { n: over && !won ? Math.max(1, errors) : errors + 1 }),
    cleared: 'words-solved',
    errorLimit: 'guesses',
  },
};
