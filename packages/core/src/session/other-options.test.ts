// Saves that are opened by a game with other words than they were made with.
import { describe, expect, it } from 'vitest';
import { GAMES, stored } from '../../test/formats/games.js';
import { expectError, json, rejected, table } from '../../test/table.js';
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

  it('is refused if its next word could not be played, unless it is over', () => {
    const save = saveOf(game('sol'));
    expectError(
      () => table(greek, { save }),
      'invalid-save',
      'save.state.rules.alphabet: expected an alphabet that can spell',
    );
    expect(table(greek, { save: saveOf(game('sol'), { type: 'give-up' }) }).session.view.word).toBe(
      'sol',
    );
  });

  it('goes on in its own alphabet where that can spell the words', () => {
    const save = saveOf(game('a'), { type: 'guess', letter: 'a' });
    const { session } = table(game('ça', { alphabet: 'aç' }), { save });
    [{ type: 'continue' }, { type: 'guess', letter: 'c' }].forEach(session.send);
    expect(session.view.slots).toEqual(['ç', null]);
  });
});

it.each(Object.keys(GAMES))('a save of %s whose clock is behind its state is refused', (name) => {
  const save = { ...stored(`${name}-1`).save, moves: [] };
  const { at } = save.state;
  expect(table(GAMES[name], { save: { ...save, now: at } }).session.now()).toBe(at);
  expectError(
    () => table(GAMES[name], { save: { ...save, now: at - 1 } }),
    'invalid-save',
    `save.now: expected ${at} or more`,
  );
});
