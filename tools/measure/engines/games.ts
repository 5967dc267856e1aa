import { hangman, match, memory, memoryMatchLimits, wordle } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { themes } from '@recreo/words-es/themes';

export const GAMES = {
  wordle: wordle({ words: fiveLetters, accents: 'strict' }),
  hangman: hangman({ themes, attempts: 4 }),
  memory: memory({ mode: 'sequence' }),
  match: match(memory(memoryMatchLimits)),
};

export type Recordings = Readonly<Record<keyof typeof GAMES, readonly unknown[]>>;
