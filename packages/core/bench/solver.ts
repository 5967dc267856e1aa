// How well the coach plays and how long a player waits for it.
import { cpus } from 'node:os';
import { fiveLetterBooks as catalanBooks } from '@recreo/words-ca/books';
import { fiveLetters as catalan } from '@recreo/words-ca/five-letters';
import { fiveLetterBooks as englishBooks } from '@recreo/words-en/books';
import { fiveLetters as english } from '@recreo/words-en/five-letters';
import * as books from '@recreo/words-es/books';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { fourLetters } from '@recreo/words-es/four-letters';
import { sevenLetters } from '@recreo/words-es/seven-letters';
import { sixLetters } from '@recreo/words-es/six-letters';
import { CATALAN_ALPHABET, ENGLISH_ALPHABET, scoreGuess, type WordleRow } from '../src/index.js';
import { createSolver, type SolverOptions } from '../src/solver/index.js';
import { mostGroups, playAll, tally, type Strategy } from '../src/solver/play.fixture.js';
import { sampleOf } from '../src/solver/shortlist.js';
import { MODES } from '../src/wordle/options.js';

const ROUNDS = 3;
const POSITIONS = 100;

const LISTS = [
  { name: 'es 4', words: fourLetters, books: books.fourLetterBooks },
  { name: 'es 5', words: fiveLetters, books: books.fiveLetterBooks },
  { name: 'es 6', words: sixLetters, books: books.sixLetterBooks },
  { name: 'es 7', words: sevenLetters, books: books.sevenLetterBooks },
  { name: 'en 5', words: english, books: englishBooks, alphabet: ENGLISH_ALPHABET },
  { name: 'ca 5', words: catalan, books: catalanBooks, alphabet: CATALAN_ALPHABET },
];
const GAMES = LISTS.flatMap(({ name, words, books, alphabet }) =>
  MODES.map((mode) => ({
    name: `${name} ${mode}`,
    options: { words, mode, alphabet },
    book: books[mode],
  })),
);

function timed(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

/** The median time of a hint, from a solver that has not given it before. */
const hintTime = (options: SolverOptions, rows: readonly WordleRow[] = []): number =>
  median(
    Array.from({ length: ROUNDS }, () => {
      const solver = createSolver(options);
      return timed(() => solver.suggest(rows));
    }),
  );

/** One row each, of any word, since a player's own opener leaves the book with the most to search. */
function positionsOf({ answers, guesses }: typeof fiveLetters): WordleRow[][] {
  const targets = sampleOf(answers, POSITIONS);
  return sampleOf(guesses, POSITIONS).map((word, index) => [
    { word, marks: scoreGuess(word, targets[index] ?? word) },
  ]);
}

function compareHints(): void {
  const table = GAMES.map(({ name, options, book }) => {
    const times = positionsOf(options.words).map((rows) => hintTime({ ...options, book }, rows));
    return {
      game: name,
      'first, no book': Math.round(hintTime(options)),
      'first, book': +hintTime({ ...options, book }).toFixed(2),
      'median, book': +median(times).toFixed(1),
      'dearest, book': +Math.max(...times).toFixed(1),
    };
  });
  console.log('Hints, in ms');
  console.table(table);
}

function compareSizes(): void {
  const [few, many] = [2000, 20_000].map((count) =>
    hintTime({
      words: { answers: sampleOf(sixLetters.guesses, count), guesses: null },
    }),
  ) as [number, number];
  console.log(
    `First hint with no book: ${few.toFixed(0)} ms for 2,000 answers, ${many.toFixed(0)} ms for`,
    `20,000, which is ${(many / few).toFixed(1)} times`,
  );
}

function compareStrategies(): void {
  const table = GAMES.map(({ name, options, book }) => {
    const summary = (strategy: Strategy): string => {
      const { total, lost } = tally(playAll(options, strategy), 6);
      return `${(total / options.words.answers.length).toFixed(4)} / ${lost}`;
    };
    const [aided, alone] = [createSolver({ ...options, book }), createSolver(options)];
    return {
      game: name,
      opener: aided.suggest([]),
      proved: book.optimal,
      book: summary((rows) => aided.suggest(rows)),
      'no book': summary((rows) => alone.suggest(rows)),
      'most groups': summary(mostGroups(options)),
    };
  });
  console.log('Every answer played: mean guesses / games lost');
  console.table(table);
}

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}, Node ${process.version}`);
compareHints();
compareSizes();
compareStrategies();
