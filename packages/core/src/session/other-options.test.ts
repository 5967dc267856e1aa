// Saves that are opened by a game with other words than they were made with.
import { describe, expect, it } from 'vitest';
import { GAMES, stored } from '../../test/formats/games.js';
import { json, rejected, table } from '../../test/table.js';
import { hangman, wordle } from '../index.js';

const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const guess = (word) => ({ type: 'guess', word });

function saveOf(game, ...actions) {
  const { session } = table(game);
  actions.forEach(session.send);
  return json(session.save());
}

describe('a saved Wordle', () => {
  const words = { answers: ['gatos'], guesses: ['perro', 'luces'] };
  const save = saveOf(wordle({ words, mode: 'hard' }), guess('luces'));

  it('goes on with a row that has left the dictionary', () => {
    const { session } = table(wordle({ words: { ...words, guesses: ['patos'] } }), { save });
    expect(session.send(guess('ratos'))).toEqual(rejected('unknown-word'));
    ['patos', 'gatos'].map(guess).forEach(session.send);
    expect(session.view).toMatchObject({ phase: 'won', rows: [{ word: 'luces' }, {}, {}] });
  });

  it.each([
    ['length', { words: { answers: ['camino'], guesses: ['puerta'] } }, 'puerta', 'wrong-length'],
    [
      'alphabet',
      { words: { answers: ['γατεσ'], guesses: [] }, alphabet: GREEK },
      'γατεσ',
      'unknown-word',
    ],
  ])('takes any of its own letters from a game of another %s', (_, options, foreign, reason) => {
    const { session } = table(wordle(options), { save });
    expect(session.send(guess(foreign))).toEqual(rejected(reason));
    expect(session.send(guess('ratos'))[0].type).toBe('guessed');
  });
});

describe('a saved run of hangman', () => {
  const game = (word, options) =>
    hangman({ themes: [{ id: '', name: '', words: [word] }], ...options });
  const greek = game('γατα', { alphabet: GREEK });

  it("finishes its word, and takes the game's alphabet for one that its own cannot spell", () => {
    const { session } = table(greek, { save: saveOf(game('sol')) });
    const type = (word) => [...word].forEach((letter) => session.send({ type: 'guess', letter }));
    type('sol');
    session.send({ type: 'continue' });
    expect(session.view).toMatchObject({ alphabet: GREEK, slots: [null, null, null, null] });
    type('γατ');
    expect(session.result.cleared).toBe(2);
    expect(greek.parseState(json(session.state))).toEqual(session.state);
  });

  it('goes on in its own alphabet where that can spell the words', () => {
    const save = saveOf(game('a'), { type: 'guess', letter: 'a' });
    const { session } = table(game('ça', { alphabet: 'aç' }), { save });
    [{ type: 'continue' }, { type: 'guess', letter: 'c' }].forEach(session.send);
    expect(session.view.slots).toEqual(['ç', null]);
  });
});

it.each(Object.keys(GAMES))('a save of %s never starts behind its state', (name) => {
  const save = { ...stored(`${name}-1`).save, moves: [] };
  const { at } = save.state;
  const opened = (now) => table(GAMES[name], { save: { ...save, now } }).session.now();
  expect([at - 1, at, at + 1].map(opened)).toEqual([at, at, at + 1]);
});
