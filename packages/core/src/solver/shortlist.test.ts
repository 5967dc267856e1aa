import { fiveLetters } from '@recreo/words-es/five-letters';
import { expect, it } from 'vitest';
import { sampleOf, shortlisting } from './shortlist.js';
import { finish } from './slices.js';

it('samples evenly, and leaves a short list as it is', () => {
  const letters = [...'abcdefghij'];
  expect(sampleOf(letters, 4)).toEqual([...'acfh']);
  expect(sampleOf(letters, 10)).toBe(letters);
});

/** The pairs of candidates that differ in having each letter of a word, anywhere or in its place. */
function promiseOf(word, candidates) {
  const parted = (test) =>
    candidates.filter(test).length * candidates.filter((each) => !test(each)).length;
  const anywhere = [...new Set(word)].map((letter) => parted((each) => each.includes(letter)));
  const inPlace = [...word].map((letter, at) => parted((each) => each[at] === letter));
  return [...anywhere, ...inPlace].reduce((sum, pairs) => sum + pairs);
}

it.each([1, 7, 40, 150])(
  'keeps the %i guesses that part most pairs, the earliest among equals',
  (size) => {
    const guesses = fiveLetters.guesses.filter((_, index) => index % 50 === 0);
    for (const count of [3, 30]) {
      const candidates = fiveLetters.guesses
        .filter((_, index) => index % 211 === 0)
        .slice(0, count);
      const promise = new Map(guesses.map((word) => [word, promiseOf(word, candidates)]));
      const best = guesses.toSorted((a, b) => promise.get(b) - promise.get(a)).slice(0, size);
      const meter = { spent: 0 };
      expect(finish(shortlisting(meter, candidates, guesses, size))).toEqual(
        guesses.filter((word) => best.includes(word)),
      );
      expect(meter.spent).toBeGreaterThan(guesses.length * 5);
    }
  },
);

it('does no work for a list that is short already', () => {
  const guesses = ['sol', 'mar'];
  expect(shortlisting({ spent: 0 }, guesses, guesses, 2).next().value).toBe(guesses);
});
