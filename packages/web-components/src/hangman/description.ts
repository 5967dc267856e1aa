import type { HangmanAction, HangmanView } from '@recreo/core';
import {
  clueStyles,
  plainKeyboardStyles,
  reached,
  type GameDescription,
} from '../authoring/index.js';
import { hangmanBoardMessages, type HangmanBoardKey } from './board-messages.js';
import { hangmanBoardStyles } from './board-styles.js';
import { HangmanBoard, type HangmanBoardOptions, type HangmanSessionEvent } from './board.js';
import { clueAndSolveStyles } from './clue-and-solve-styles.js';

const ANSWERS: readonly HangmanSessionEvent['type'][] = [
  'hit',
  'miss',
  'solved',
  'wrong-word',
  'joker-used',
  'round-started',
  'rejected',
];

/** How a hangman is drawn. */
export const hangmanDescription: GameDescription<
  HangmanAction,
  HangmanView,
  HangmanSessionEvent,
  HangmanBoardKey,
  HangmanBoardOptions
> = {
  id: 'hangman',
  styles: [plainKeyboardStyles, clueStyles, hangmanBoardStyles, clueAndSolveStyles],
  messages: hangmanBoardMessages,
  explainsRejections: true,
  board: (ui, game, options) => new HangmanBoard(ui, game, options),
  isAnswer: ({ type }) => ANSWERS.includes(type),
  hasStarted: ({ round, phase, letters, wrongWords, jokers }) =>
    round > 1 ||
    phase !== 'playing' ||
    Object.keys(letters).length > 0 ||
    wrongWords.length > 0 ||
    Object.values(jokers).some((status) => status !== 'ready'),
  waitsForPlayer: ({ endsAt }, isExternal) => endsAt !== null && !isExternal,
  outcomes: ({ rounds, history }) => (rounds === null ? undefined : history),
  progress: {
    position: (t, result) => t('round', { round: reached(result) }),
    cleared: 'words-cleared',
    timeLimit: 'time-per-round',
  },
};
