// The games that the files in this folder were made with. Those files stand for what users have
// stored: never edit or regenerate one. A new format gets new files beside them.
import { readFileSync } from 'node:fs';
import { hangman, match, memory, wordle } from '../../src/index.js';
import { secureRng } from '../../src/server/index.js';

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

const exercise = hangman({ themes, draw: 'every-word', solve: true, attempts: 2 });
const lenient = { draw: 'every-word', continueOnLoss: true, attempts: 1, rng: secureRng };

/** For `exercises-1.json`. */
export const EXERCISES = {
  exercise,
  exerciseInMatch: match(exercise),
  lenientExercise: hangman({ themes, ...lenient }),
  givenUp: GAMES.match,
  memoryGivenUp: memory(),
};

/** For `hosted-match-1.json`. */
export const HOSTED = { room: match(hangman({ themes, rng: secureRng })), ana: wordle({ words }) };

export const stored = (name) =>
  JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
