import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wordle } from '../index.js';
import { checkLaws, playScript, scripts, wordleActions } from '../testing/index.js';

// Few letters, so that repeats and clues are common.
const words = {
  answers: ['casas', 'salsa', 'ácaro', 'coral', 'rosal', 'caños'],
  guesses:
    'sacar sacas rocas cosas calor claro solar losas asado araña señal carro error salas'.split(
      ' ',
    ),
};

// The rules, restated plainly.
const plain = (text) =>
  text.toLowerCase().normalize('NFD').replaceAll('n\u0303', 'ñ').replace(/\p{M}/gu, '');
const count = (letters, letter) => [...letters].filter((other) => other === letter).length;

function colours(guess, answer) {
  const spare = [...answer].filter((letter, index) => guess[index] !== letter);
  return [...guess].map((letter, index) => {
    if (answer[index] === letter) return 'correct';
    if (!spare.includes(letter)) return 'absent';
    spare.splice(spare.indexOf(letter), 1);
    return 'present';
  });
}

const OBEYS = {
  normal: () => true,
  hard(guess, { word, marks }) {
    const marked = [...word].filter((_, index) => marks[index] !== 'absent');
    return (
      marks.every((mark, index) => mark !== 'correct' || guess[index] === word[index]) &&
      marked.every((letter) => count(guess, letter) >= count(marked, letter))
    );
  },
  // Ultra allows exactly the words that would have given the same colours.
  ultra: (guess, { word, marks }) => colours(word, guess).join() === marks.join(),
};

describe.each([
  ['normal', 'ignore'],
  ['hard', 'ignore'],
  ['ultra', 'ignore'],
  ['hard', 'strict'],
])('%s mode, accents: %s', (mode, accents) => {
  // Ultra narrows so short a list too fast to be lost in three.
  const attempts = mode === 'ultra' ? 2 : 3;
  const game = wordle({ words, mode, accents, attempts });
  const letters = accents === 'strict' ? (text) => text.toLowerCase().normalize('NFC') : plain;
  const dictionary = [...words.answers, ...words.guesses].map(plain);

  it('obeys the laws', () => {
    expect(() => checkLaws(game, wordleActions(words))).not.toThrow();
  });

  it('agrees with a plain model, keeps its secret, and is both won and lost', () => {
    const reached = new Set();
    const property = fc.property(scripts(wordleActions(words)), (script) => {
      const { answer } = game.start(script.seed);
      const rows = [];
      let phase = 'playing';
      for (const { action, state, events } of playScript(game, script)) {
        const word = letters(action.word ?? '');
        const isAllowed =
          phase === 'playing' &&
          dictionary.includes(plain(word)) &&
          rows.every((row) => row.word !== word && OBEYS[mode](word, row));
        const givesUp = phase === 'playing' && action.type === 'give-up';
        if (givesUp) phase = 'lost';
        if (isAllowed) rows.push({ word, marks: colours(word, letters(answer)) });
        if (isAllowed)
          phase = word === letters(answer) ? 'won' : rows.length === attempts ? 'lost' : phase;

        expect(game.view(state)).toMatchObject({
          phase,
          rows,
          answer: phase === 'playing' ? null : answer,
        });
        expect(game.result(state)).toMatchObject({
          over: phase !== 'playing',
          errors: rows.length - (phase === 'won'),
        });
        expect(events[0].type).toBe(givesUp ? 'gave-up' : isAllowed ? 'guessed' : 'rejected');
        const told = JSON.stringify([game.concealedView(state), events]);
        if (phase !== 'won') expect(told).not.toContain(letters(answer));
        reached.add(phase).add(events[0].reason ?? events[0].type);
      }
    });
    fc.assert(property, { numRuns: Math.max(200, fc.readConfigureGlobal().numRuns) });
    const clues = {
      normal: [],
      hard: ['must-stay', 'too-few'],
      ultra: ['must-stay', 'too-few', 'too-many', 'must-move'],
    };
    expect([...reached]).toEqual(
      expect.arrayContaining([
        'won',
        'lost',
        'gave-up',
        'already-guessed',
        'wrong-length',
        ...clues[mode],
      ]),
    );
  });
});
