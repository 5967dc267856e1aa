import { fiveLetters } from '@recreo/words-es/five-letters';
import { fiveLetterBooks } from '@recreo/words-es/books';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { scoreGuess } from '../index.js';
import { createSolver } from './index.js';
import { costWith, legalGuesses, optimum, smallGames } from './optimum.fixture.js';

const words = {
  answers: ['gatos', 'patos', 'ratos', 'datos', 'cañón', 'Japón'],
  guesses: ['gatos', 'grupo', 'matos', 'salsa', 'zzzzz'],
};
const rowsFor = (answer, ...guesses) =>
  guesses.map((word) => ({ word, marks: scoreGuess(word, answer) }));
const sum = (reviews, field) => reviews.reduce((total, review) => total + review[field], 0);

/** A small game, and rows of legal guesses played at random until it ends. */
const playedGames = fc
  .tuple(smallGames, fc.nat(), fc.array(fc.nat(), { minLength: 4, maxLength: 4 }))
  .map(([game, draw, picks]) => {
    const answer = game.words.answers[draw % game.words.answers.length];
    const rows = [];
    while (rows.length < game.attempts && rows.at(-1)?.word !== answer) {
      const legal = legalGuesses(game, rows);
      rows.push(...rowsFor(answer, legal[picks[rows.length] % legal.length]));
    }
    return { game, rows, answer };
  });

it('sets each guess beside the best one', () => {
  const solver = createSolver({ words, probes: 'dictionary' });
  const reviews = solver.review(rowsFor('ratos', 'zzzzz', 'matos', 'ratos'));
  expect(reviews).toMatchObject([
    { guess: 'zzzzz', best: 'patos', before: 6, after: 6, groups: 1, bestGroups: 4 },
    { guess: 'matos', best: 'patos', before: 6, after: 4, groups: 2, bestGroups: 4 },
    { guess: 'ratos', best: 'grupo', before: 4, after: 1, groups: 2, bestGroups: 4 },
  ]);
  expect(reviews[0].wasted).toBeCloseTo(1);
  expect(reviews[0].luck).toBeCloseTo(0);
  // GRUPO always takes two. RATOS wins one game in four at once, and the others take three.
  expect(reviews[2]).toMatchObject({ expected: 2, wasted: 0.5, luck: 1.5 });
});

it('names only everyday words, but gives a rare and better one its due', () => {
  const { review } = createSolver({ words });
  const [, plain] = review(rowsFor('ratos', 'matos', 'salsa'));
  const [, rare] = review(rowsFor('ratos', 'matos', 'grupo'));
  expect(words.answers).toContain(plain.best);
  expect(rare).toMatchObject({ best: 'grupo', expected: 2, wasted: 0 });
});

it('has no best guess, and no luck, once nothing fits', () => {
  const [first, last] = createSolver({ words }).review(rowsFor('mimbe', 'matos', 'gatos'));
  expect(first.luck).toBe(0);
  expect(last).toMatchObject({ best: null, before: 0, after: 0, groups: 0, bestGroups: 0 });
});

it('names another word exactly when brute force finds a better one', () => {
  fc.assert(
    fc.property(playedGames, ({ game, rows }) => {
      const solver = createSolver(game);
      solver.review(rows).forEach(({ guess, best }, index) => {
        const above = rows.slice(0, index);
        const candidates = solver.candidates(above);
        const least = optimum(game, above, candidates);
        expect(best === guess).toBe(costWith(game, above, candidates, guess) <= least);
        expect(costWith(game, above, candidates, best)).toBeLessThanOrEqual(least);
      });
    }),
    { seed: 19, numRuns: 200 },
  );
});

it("accounts for a game's length, with a loss as one more guess", () => {
  fc.assert(
    fc.property(playedGames, ({ game, rows, answer }) => {
      const reviews = createSolver(game).review(rows);
      expect(reviews[0].expected + sum(reviews, 'wasted') - sum(reviews, 'luck')).toBeCloseTo(
        rows.length + (rows.at(-1).word === answer ? 0 : 1),
      );
    }),
    { seed: 19, numRuns: 200 },
  );
});

it('finds no fault with an opener that is too near the book’s to tell, and a fault with a poor one', () => {
  const { review } = createSolver({ words: fiveLetters, book: fiveLetterBooks.normal });
  const [good] = review(rowsFor('ratón', 'terco'));
  const [poor] = review(rowsFor('ratón', 'yoyos'));
  expect(good).toMatchObject({ best: 'terco', wasted: 0 });
  expect(poor.best).toBe(fiveLetterBooks.normal.moves['']);
  expect(poor.wasted).toBeGreaterThan(0.3);
});

it('counts a lost game as one guess more in what it expects', () => {
  const [{ expected }] = createSolver({ words, attempts: 1 }).review(rowsFor('ratos', 'gatos'));
  expect(expected).toBeCloseTo((1 + 5 * 2) / 6);
});
