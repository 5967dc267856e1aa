import { expect, it } from 'vitest';
import { json, table } from '../../test/table.js';
import { CATALAN_ALPHABET, wordle } from '../index.js';

const words = { answers: ['casa'], guesses: null };
const strict = (answer, alphabet) => wordle({ words, answer, alphabet, accents: 'strict' });
const phaseAfter = (game, word, options) => {
  const { session } = table(game, options);
  session.send({ type: 'guess', word });
  expect(game.parseState(json(session.state))).toEqual(session.state);
  return session.view.phase;
};

it.each([undefined, CATALAN_ALPHABET])('the keys say nothing of the answer, in %s', (alphabet) => {
  const keys = ['casa', 'café', 'cafè', 'això', 'côte'].map(
    (answer) => table(strict(answer, alphabet)).session.view.alphabet,
  );
  expect(new Set(keys).size).toBe(1);
});

it('an accent without a key counts as its base letter, and is shown at the end', () => {
  const game = strict('cafè');
  expect(['cafe', 'CAFÈ', 'café'].map((word) => phaseAfter(game, word))).toEqual([
    'won',
    'won',
    'playing',
  ]);
  expect(game.view(game.step(game.start(''), { type: 'give-up' }, 0).state).answer).toBe('cafè');
});

it('Catalan has keys for all its accents, and they count', () => {
  const game = strict('cafè', CATALAN_ALPHABET);
  expect(game.view(game.start('')).alphabet).toContain('àèéíïòóúü');
  expect(['cafe', 'cafè'].map((word) => phaseAfter(game, word))).toEqual(['playing', 'won']);
});

it('a save that has a key for the accent goes on with it', () => {
  const earlier = wordle({ words: { answers: ['cafè'], guesses: null }, accents: 'strict' });
  const save = json(table(earlier).session.save());
  expect(['cafe', 'cafè'].map((word) => phaseAfter(strict('cafè'), word, { save }))).toEqual([
    'playing',
    'won',
  ]);
});
