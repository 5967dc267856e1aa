import { fiveLetterBooks as catalanBooks } from '@recreo/words-ca/books';
import { fiveLetters as catalan } from '@recreo/words-ca/five-letters';
import { fiveLetterBooks as englishBooks } from '@recreo/words-en/books';
import { fiveLetters as english } from '@recreo/words-en/five-letters';
import * as books from '@recreo/words-es/books';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { fourLetters } from '@recreo/words-es/four-letters';
import { sevenLetters } from '@recreo/words-es/seven-letters';
import { sixLetters } from '@recreo/words-es/six-letters';
import { describe, expect, it } from 'vitest';
import { CATALAN_ALPHABET, ENGLISH_ALPHABET } from '../letters.js';
import { createSolver } from './index.js';
import { mean, mostGroups, playAll, tally } from './play.fixture.js';

describe.each(['normal', 'hard', 'ultra'])('in %s mode', (mode) => {
  // If this fails after a change to a list or to the search, run `npm run books` in core.
  it.each([
    ['four letters', { words: fourLetters }, books.fourLetterBooks],
    ['five letters', { words: fiveLetters }, books.fiveLetterBooks],
    ['six letters', { words: sixLetters }, books.sixLetterBooks],
    ['seven letters', { words: sevenLetters }, books.sevenLetterBooks],
    ['English', { words: english, alphabet: ENGLISH_ALPHABET }, englishBooks],
    ['Catalan', { words: catalan, alphabet: CATALAN_ALPHABET }, catalanBooks],
  ])('the book for %s is not stale', (name, list, { [mode]: book }) => {
    const tries = playAll({ ...list, mode }, createSolver({ ...list, mode, book }).suggest);
    expect(book).toMatchObject(tally(tries, 6));
    expect(book.lost).toBeLessThanOrEqual(name === 'four letters' && mode !== 'normal' ? 4 : 0);
  });
});

it.each(['normal', 'hard', 'ultra'])(
  'without a book, wins every five-letter game in %s mode, and on average as soon as most groups',
  (mode) => {
    const options = { words: fiveLetters, mode };
    const tries = playAll(options, createSolver(options).suggest);
    expect(Math.max(...tries)).toBeLessThanOrEqual(6);
    expect(mean(tries)).toBeLessThanOrEqual(mean(playAll(options, mostGroups(options))));
  },
);

it('without a book, does at most 15 times the slices for 20,000 answers as for 2,000', () => {
  const slices = (count) => {
    const answers = sixLetters.guesses.filter(
      (_, index, all) => (index * count) % all.length < count,
    );
    expect(answers).toHaveLength(count);
    return [...createSolver({ words: { answers, guesses: null } }).suggesting([])].length;
  };
  expect(slices(20_000)).toBeLessThanOrEqual(15 * slices(2000));
});
