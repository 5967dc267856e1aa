import { expect, it } from 'vitest';
import { expectError } from '../../test/table.js';
import { wordle } from '../index.js';
import { gameInLine } from './migrations.js';

const words = { answers: ['cañón'], guesses: ['salsa'] };
const gameIn = (line) => gameInLine(line, (answer, mode) => ({ words, answer, mode }), wordle);

it('reads a game that was given up, with its latest call first', () => {
  expect(gameIn('cañón cañon hard 12 mundo:a1 -:b2')).toMatchObject({
    word: 'cañón',
    mode: 'hard',
    state: { rows: [{ word: 'mundo' }], rules: { attempts: 12 } },
    ids: ['b2', 'a1'],
    replies: [[{ type: 'gave-up' }, { type: 'lost' }], [{ type: 'guessed' }]],
  });
});

it('finds out that a game had strict accents', () => {
  expect(gameIn('cañón cañón normal 6 cañon:a').state).toMatchObject({
    rules: { accents: 'strict' },
    rows: [{ word: 'cañon' }],
  });
});

it.each([
  'x cañón cañon normal 6 salsa:a',
  'cañón cañon normal 6 salsa:a !',
  'cañón cañon normal 0 salsa:a',
  'cañón gatos normal 6 salsa:a',
  'cañón cañon normal 6 sol:a',
])('refuses the line %j', (line) => {
  expectError(() => gameIn(line), 'invalid-save', 'game: expected a stored Wordle');
});
