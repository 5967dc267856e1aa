import { readFileSync } from 'node:fs';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import { puzzleHandler, wordleHandler } from '@recreo/core/server';
import { parseCalendar } from '@recreo/core/word-list';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { meanings } from '@recreo/words-es/meanings';
import { themes } from '@recreo/words-es/themes';
import { subscriber } from './accounts';
import { store } from './store';

const { days, warnings } = parseCalendar(readFileSync('calendar.csv'));
for (const warning of warnings) console.warn('calendar.csv', warning);
const paper = {
  store,
  secret: process.env.WORDLE_SECRET,
  timeZone: 'Europe/Madrid',
  player: subscriber,
  mayOpen: (player: string | null) => player !== null,
};

const words = { ...fiveLetters, clues: meanings };
export const wordle = wordleHandler({ ...paper, words, calendar: days });
export const hangman = puzzleHandler(hangmanPuzzle({ themes, solve: true }), paper);
