import { expect, it } from 'vitest';
import { expectError } from '../../test/table.js';
import { SPANISH_ALPHABET } from '../index.js';
import { checkedList } from './dictionary.js';
import { fitsOnTiles } from './letters.js';

const folded = (words, length = 3) =>
  checkedList(words, 'guesses').folded(length, SPANISH_ALPHABET);

it('checks a list once, and again after each kind of change', () => {
  const words = ['sol', 'mar'];
  const changes = [() => 0, () => words.push('pez'), () => (words[1] = 'oso'), () => words.pop()];
  const isKept = changes.map((change) => {
    const before = checkedList(words, 'guesses');
    change();
    return checkedList(words, 'guesses') === before;
  });
  expect(isKept).toEqual([true, false, false, false]);
  expect(folded(words).words).toEqual(['sol', 'oso']);
});

it('uses a frozen list of plain words as it is, and folds any other', () => {
  const plain = Object.freeze(['sol', 'ñus']);
  expect(folded(plain).words).toBe(plain);
  expect(folded(Object.freeze(['sol', 'Ñús'])).words).toEqual(plain);
});

it.each([
  [['sol', 'luna'], 3, 'options.words.guesses.1: expected 3 letters'],
  [['sol', 7], 3, 'options.words.guesses.1: expected a string'],
  [['a'.repeat(31)], 31, 'options.words.guesses.0: expected 1 to 30 letters'],
])('refuses %j', (words, length, message) => {
  expectError(() => folded(words, length), 'invalid-options', message);
});

it('fits from 1 to 30 letters on tiles', () => {
  const words = ['', 'Á', 'a'.repeat(30), 'a'.repeat(31), 'a b'];
  expect(words.map((word) => fitsOnTiles(word, SPANISH_ALPHABET))).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
  expect(folded(['Á'.repeat(30)], 30).has('a'.repeat(30))).toBe(true);
});
