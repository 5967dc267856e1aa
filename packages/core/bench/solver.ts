import { deepStrictEqual } from 'node:assert';
import { cpus } from 'node:os';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { fourLetters } from '@recreo/words-es/four-letters';
import { sevenLetters } from '@recreo/words-es/seven-letters';
import { sixLetters } from '@recreo/words-es/six-letters';
import { fold, scoreGuess, type Mark } from '../src/index.js';
import { createSolver, type Sliced } from '../src/solver/index.js';
import { pack } from '../src/solver/packed.js';
import { mean, mostGroups, playAll } from '../src/solver/play.fixture.js';
import { markLetters } from '../src/wordle/marks.js';
import { MODES } from '../src/wordle/options.js';

const ROUNDS = 9;
const DIGITS = { absent: 0, present: 1, correct: 2 };

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

function timed(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

const medianTime = (run: () => unknown): number =>
  quantile(
    Array.from({ length: ROUNDS }, () => timed(run)),
    0.5,
  );

/** The usual scorer: greens, then yellows from the letters that are left. */
function markPlainly(guess: string, target: string): Mark[] {
  const marks: Mark[] = [];
  const spare: string[] = [];
  for (let position = 0; position < guess.length; position++) {
    const isCorrect = guess[position] === target[position];
    marks.push(isCorrect ? 'correct' : 'absent');
    if (!isCorrect) spare.push(target.charAt(position));
  }
  for (let position = 0; position < guess.length; position++) {
    const copy = marks[position] === 'correct' ? -1 : spare.indexOf(guess.charAt(position));
    if (copy < 0) continue;
    marks[position] = 'present';
    spare[copy] = '';
  }
  return marks;
}

function compareScorers(): void {
  const targets = fiveLetters.answers.map((word) => fold(word));
  const guesses = fiveLetters.guesses.filter((_, index) => index % 10 === 0);

  const score = pack(targets);
  for (const guess of guesses) {
    for (const mark of [markPlainly, markLetters]) {
      const codes = Float64Array.from(targets, (target) =>
        mark(guess, target).reduceRight((code, next) => 3 * code + DIGITS[next], 0),
      );
      deepStrictEqual(score(guess), codes);
    }
  }

  // Each scorer counts the wins. That uses every result, so that the engine can drop none.
  const countWins = (mark: typeof markLetters) => (): number => {
    let wins = 0;
    for (const guess of guesses) {
      for (const target of targets) if (mark(guess, target).every(isCorrect)) wins++;
    }
    return wins;
  };
  const isCorrect = (mark: Mark): boolean => mark === 'correct';
  const countPacked = (): number => {
    const fresh = pack(targets);
    return guesses.filter((guess) => fresh(guess).includes(3 ** 5 - 1)).length;
  };
  const scorers = [
    { name: 'packed, with the packing', run: countPacked },
    { name: 'plain strings', run: countWins(markPlainly) },
    { name: "core's markLetters", run: countWins(markLetters) },
  ].map((scorer) => ({ ...scorer, times: [] as number[] }));

  // The scorers take turns, so that a busy spell of the machine falls on all of them.
  const wins = guesses.filter((guess) => targets.includes(guess)).length;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of scorers) times.push(timed(() => deepStrictEqual(run(), wins)));
  }
  const pairs = guesses.length * targets.length;
  const packedMs = quantile(scorers[0]?.times ?? [], 0.5);
  console.log(`${pairs} pairs with equal marks, median of ${ROUNDS} rounds`);
  console.table(
    scorers.map(({ name, times }) => ({
      scorer: name,
      'million pairs/s': rounded(pairs / quantile(times, 0.5) / 1000),
      'packed is × as fast': rounded(quantile(times, 0.5) / packedMs),
    })),
  );
}

function sliceTimes(work: Sliced<unknown>): number[] {
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const { done } = work.next();
    times.push(performance.now() - start);
    if (done) return times;
  }
}

function timeHints(): void {
  const rows = ['mundo', 'gatos', 'ratos'].map((word) => ({
    word,
    marks: scoreGuess(word, 'ratos'),
  }));
  const table = MODES.map((mode) => {
    const options = { words: fiveLetters, mode };
    const create = medianTime(() => createSolver(options));
    const solver = createSolver(options);
    const candidates = medianTime(() => solver.candidates(rows));
    const hint = sliceTimes(solver.suggesting([]));
    const review = sliceTimes(solver.reviewing(rows));
    const slices = [...hint, ...review];
    return {
      mode,
      create: rounded(create),
      candidates: rounded(candidates),
      'first hint': Math.round(mean(hint) * hint.length),
      'then a review': Math.round(mean(review) * review.length),
      'median slice': rounded(quantile(slices, 0.5), 2),
      '99% of slices': rounded(quantile(slices, 0.99), 2),
      'longest slice': rounded(quantile(slices, 1)),
    };
  });
  console.log('Five letters, in ms: create and candidates are medians, the rest single runs');
  console.table(table);
}

function compareStrategies(): void {
  const summary = (tries: readonly number[]): string =>
    `${mean(tries).toFixed(4)} / ${Math.max(...tries)} / ${tries.filter((n) => n > 6).length}`;
  const table = [fiveLetters, fourLetters, sixLetters, sevenLetters].flatMap((words) =>
    MODES.map((mode) => {
      const options = { words, mode };
      const solver = createSolver(options);
      return {
        letters: words.guesses[0]?.length,
        answers: words.answers.length,
        guesses: words.guesses.length,
        mode,
        opener: solver.suggest([]),
        solver: summary(playAll(options, (rows) => solver.suggest(rows))),
        'most groups': summary(playAll(options, mostGroups(options))),
      };
    }),
  );
  console.log('Every answer played: mean / worst / games lost');
  console.table(table);
}

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}, Node ${process.version}`);
timeHints();
compareScorers();
compareStrategies();
