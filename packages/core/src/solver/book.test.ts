import { fourLetters } from '@recreo/words-es/four-letters';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoreGuess } from '../index.js';
import { buildBook, createSolver, isBookFor } from './index.js';
import { LOST, optimum, smallGames } from './optimum.fixture.js';
import { playAll, tally } from './play.fixture.js';

const words = { answers: ['gatos', 'patos', 'ratos', 'datos'], guesses: ['grupo', 'matos'] };
const probes = 'dictionary';
const book = buildBook({ words, probes });
const failure = (message, code = 'invalid-options') =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('buildBook', () => {
  it('equals a brute-force optimum on small lists, says so, and is played as it says', () => {
    fc.assert(
      fc.property(smallGames, (game) => {
        const built = JSON.parse(JSON.stringify(buildBook(game)));
        expect(built.total + built.lost * LOST).toBe(optimum(game, [], game.words.answers));
        expect(built.optimal).toBe(true);
        const tries = playAll(game, createSolver({ ...game, book: built }).suggest);
        expect(built).toMatchObject(tally(tries, game.attempts));
      }),
      { seed: 19, numRuns: 300 },
    );
  });

  it('keeps its opener, and beyond it only the moves that the quick search would miss', () => {
    expect(book.moves).toEqual({ '': 'grupo' });
  });

  it('reports progress that only grows, from 0 to 1', () => {
    const shares = [];
    const some = { answers: fourLetters.answers.slice(0, 40), guesses: [] };
    buildBook({ words: some, onProgress: (done) => shares.push(done) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    expect(new Set(shares).size).toBeGreaterThan(4);
  });

  it('refuses a list whose table would not fit in memory, and a listener that is none', () => {
    const spell = (n) => [...n.toString(10).padStart(5, '0')].map((d) => 'abcdefghij'[d]).join('');
    const many = Array.from({ length: 60_000 }, (_, n) => spell(n));
    expect(() =>
      buildBook({ words: { answers: many.slice(0, 9000), guesses: many }, probes }),
    ).toThrow(
      failure(
        'options.words: expected at most 20000 answers, and 500000000 answers × guesses, got "9000 × 60000"',
      ),
    );
    expect(() => buildBook({ words: { answers: many.slice(0, 20_001), guesses: null } })).toThrow(
      failure('20001 × 20001'),
    );
    expect(() => buildBook({ words, onProgress: 1 })).toThrow(failure('options.onProgress'));
  });
});

describe('a solver with a book', () => {
  it('follows it, and searches once the player has left it', () => {
    const moves = { '': 'matos', '02222': 'datos' };
    const { suggest } = createSolver({ words, book: { ...book, moves } });
    const after = (word) => suggest([{ word, marks: scoreGuess(word, 'ratos') }]);
    expect([suggest([]), after('matos'), after('gatos')]).toEqual(['matos', 'datos', 'grupo']);
  });

  it('finds a position by its rows of marks, with a space between them', () => {
    const moves = { '': 'matos', '02222': 'gatos', '02222 02222': 'datos' };
    const rows = ['matos', 'gatos'].map((word) => ({ word, marks: scoreGuess(word, 'ratos') }));
    expect(createSolver({ words, book: { ...book, moves } }).suggest(rows)).toBe('datos');
    expect(isBookFor({ ...book, format: 2 }, { words })).toBe(false);
  });

  it('probes as its book does, and refuses one that was made for other probes', () => {
    const everyday = buildBook({ words });
    const openers = [book, everyday].map((book) => createSolver({ words, book }).suggest([]));
    expect(openers).toEqual(['grupo', 'gatos']);
    expect(isBookFor(book, { words, probes: 'answers' })).toBe(false);
    expect(isBookFor(everyday, { words: { ...words, guesses: null } })).toBe(true);
  });

  it.each([
    ['answers', { words: { ...words, answers: words.answers.slice(1) } }],
    ['dictionary', { words: { ...words, guesses: ['grupo'] } }],
    [
      'split of the same words',
      { words: { answers: [...words.answers, 'grupo'], guesses: ['matos'] } },
    ],
    ['mode', { words, mode: 'hard' }],
    ['number of attempts', { words, attempts: 5 }],
  ])('refuses one made for another %s', (_, options) => {
    expect([isBookFor(book, { words }), isBookFor(book, options)]).toEqual([true, false]);
    expect(() => createSolver({ ...options, book })).toThrow(
      failure('options.book: made for other'),
    );
  });

  it.each([
    [null, 'options.book: expected'],
    [{ ...book, moves: [] }, 'options.book.moves: expected an object'],
    [{ ...book, moves: { '': [...'gatos'] } }, 'options.book.moves.: expected 5 letters'],
    [{ ...book, moves: { '02222': 'oso' } }, 'options.book.moves.02222: expected'],
    [{ ...book, format: 2 }, 'options.book.format', 'newer-format'],
  ])('refuses the damaged one %j', (damaged, message, code) => {
    expect(() => createSolver({ words, book: damaged })).toThrow(failure(message, code));
  });
});
