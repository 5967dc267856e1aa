import { hangmanDescription } from './hangman/description.js';
import { memoryDescription } from './memory/description.js';
import { wordleDescription } from './wordle/description.js';

/** The games whose boards `<recreo-match>` draws itself. */
export const GAMES = [hangmanDescription, wordleDescription, memoryDescription] as const;

/** The messages of all their boards. */
export const boardMessages = {
  ...hangmanDescription.messages,
  ...wordleDescription.messages,
  ...memoryDescription.messages,
};
