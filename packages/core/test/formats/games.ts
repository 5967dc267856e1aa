// The games that the files in this folder were made with. Those files stand for what users have
// stored: never edit or regenerate one. A new format gets new files beside them.
import { readFileSync } from 'node:fs';
import { hangman, match, memory, wordle } from '../../src/index.js';

const words = { answers: ['gatos'], guesses: ['salsa', 'cañon'] };
const themes = [{ id: 'nature', name: 'Naturaleza', words: ['sol', 'mar'] }];

export const GAMES = {
  wordle: wordle({ words, accents: 'strict' }),
  hangman: hangman({ themes, rounds: 3, continueOnLoss: true }),
  memory: memory({ startLevel: 4, mode: 'sequence', look: 'shapes' }),
  match: match(wordle({ words })),
};

const accent = wordle({
  words: { answers: ['casa'], guesses: ['bebe'] },
  answer: 'cafè',
  accents: 'strict',
});

/** For `corrected-rules-1.json`. The dictionary of `lostWord` had `zuñid` too when it was played. */
export const CORRECTED = { accent, accentInMatch: match(accent), lostWord: wordle({ words }) };

export const stored = (name) =>
  JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
