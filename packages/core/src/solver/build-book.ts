import { fieldError } from '../field-error.js';
import { callback, optional } from '../schema.js';
import { markLetters } from '../wordle/marks.js';
import type { WordleRow } from '../wordle/types.js';
import { BOOK_FORMAT, digestOf, keyOf } from './book.js';
import { DEEP, quickIn } from './depths.js';
import { searching } from './hint.js';
import { solverSetup, type SolverSetup } from './options.js';
import { idealCost, isPlain, LOSS, type Plan } from './search.js';
import { finish } from './slices.js';
import { studying } from './study.js';
import type { Book, BookOptions } from './types.js';

/** The table takes two bytes for each pair of an answer and a guess, and a word's index fits in 16 bits. */
const [MAX_PAIRS, MAX_ANSWERS] = [500_000_000, 20_000];
/** The search's share of the progress. The rest goes to choosing what to keep of it. */
const SEARCH_SHARE = 0.95;

interface Line {
  readonly rows: readonly WordleRow[];
  readonly candidates: readonly string[];
}

/** What playing on from a position costs, and the moves that a book needs for it. */
interface Chapter {
  readonly cost: number;
  readonly moves: readonly (readonly [key: string, word: string])[];
}

/** The positions that a guess can lead to, a win aside. */
function linesAfter({ rows, candidates }: Line, word: string): Line[] {
  const lines = new Map<string, { rows: WordleRow[]; candidates: string[] }>();
  for (const candidate of candidates.filter((other) => other !== word)) {
    const row = { word, marks: markLetters(word, candidate) };
    const line = lines.get(keyOf([row])) ?? { rows: [...rows, row], candidates: [] };
    lines.set(keyOf([row]), line);
    line.candidates.push(candidate);
  }
  return [...lines.values()];
}

/** Keeps of a plan only the positions where the quick search, left alone, would do worse. */
function abridge(setup: SolverSetup, words: readonly string[], whole: Plan): Chapter {
  function unaided(line: Line): Chapter {
    const { rows, candidates } = line;
    const left = setup.rules.attempts - rows.length;
    if (isPlain(candidates.length, left))
      return { cost: idealCost(candidates.length, left), moves: [] };
    const word = finish(searching(setup, rows, candidates, quickIn(setup.rules.mode))) ?? '';
    const costs = linesAfter(line, word).map((next) => unaided(next).cost);
    return { cost: costs.reduce((sum, cost) => sum + cost, candidates.length), moves: [] };
  }

  function following(line: Line, { guess, next }: Plan): Chapter {
    const word = words[guess] ?? '';
    const plans = new Map(next.map((plan) => [words[plan.candidates[0] ?? 0], plan]));
    const chapters = linesAfter(line, word).map((after) => {
      const [alone, plan] = [unaided(after), plans.get(after.candidates[0])];
      return plan && plan.cost < alone.cost ? following(after, plan) : alone;
    });
    return {
      cost: chapters.reduce((sum, { cost }) => sum + cost, line.candidates.length),
      moves: [[keyOf(line.rows), word], ...chapters.flatMap(({ moves }) => moves)],
    };
  }

  return following({ rows: [], candidates: setup.answers }, whole);
}

/**
 * Searches far deeper than a hint can, and gives a book for `createSolver`. It blocks for seconds
 * or minutes, so run it ahead of time and store the result, which is JSON.
 *
 * The best strategy loses fewest games, and then takes fewest guesses. Guesses are ranked by the
 * groups that they make, and the best are played out by branch and bound. While every guess tried
 * loses a game, far more are tried, which is how hard mode avoids traps. Work is bounded by steps
 * and not by time, so every machine gives the same book. It takes up to 20,000 answers, and 500
 * million answers × guesses.
 *
 * @throws `RecreoError` with the code `invalid-options`.
 * @example
 * ```ts
 * import { buildBook, createSolver } from '@recreo/core/solver';
 *
 * const words = { answers: ['gatos', 'patos', 'ratos', 'datos'], guesses: ['grupo'] };
 * const book = buildBook({ words, probes: 'dictionary', onProgress: (done) => console.log(done) });
 * createSolver({ words, book }).suggest([]); // 'grupo'
 * ```
 */
export function buildBook(options: BookOptions): Book {
  const { onProgress: listener, ...rest } = { ...options };
  const setup = solverSetup(rest);
  const { answers, guesses } = setup;
  const report = optional(callback<(done: number) => void>())(
    listener,
    'invalid-options',
    'options.onProgress',
  );
  const size = new Set(guesses).size;
  if (answers.length > MAX_ANSWERS || answers.length * size > MAX_PAIRS) {
    const expected = `at most ${MAX_ANSWERS} answers, and ${MAX_PAIRS} answers × guesses`;
    throw fieldError('invalid-options', 'options.words', expected, `${answers.length} × ${size}`);
  }

  report?.(0);
  const study = finish(studying(setup, [], answers, DEEP));
  const onProgress = (done: number): void => report?.(done * SEARCH_SHARE);
  const { plan, isProved } = finish(study.choosing({ onProgress }));
  const { cost, moves } = abridge(setup, study.words, plan);
  report?.(1);
  return {
    format: BOOK_FORMAT,
    digest: digestOf(setup),
    total: cost % LOSS,
    lost: Math.floor(cost / LOSS),
    optimal: isProved,
    moves: Object.fromEntries(moves),
  };
}
