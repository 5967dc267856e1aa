import { wordle } from '../index.js';
import { refereeAfter } from '../wordle/hard-mode.js';
import { lettersOf } from '../wordle/letters.js';
import { wordleSetup } from '../wordle/options.js';
import type { WordleRow } from '../wordle/types.js';
import type { Book, SolverOptions } from './index.js';
import { pack } from './packed.js';

export type Strategy = (rows: readonly WordleRow[]) => string | null;

/**
 * Plays the real game against every answer, and gives the tries that each took. The strategy is
 * asked once for each position. A game goes on past its last try, so that a loss has a length too.
 */
export function playAll(options: SolverOptions, strategy: Strategy): number[] {
  const { probes, ...rules } = options;
  const game = wordle({ ...rules, attempts: 100 });
  const fresh = game.start('any');
  const choices = new Map<string, string | null>();
  return options.words.answers.map((answer) => {
    let state = { ...fresh, answer, target: lettersOf(answer, fresh.rules) };
    while (!game.result(state).won) {
      const { rows } = game.view(state);
      const key = JSON.stringify(rows);
      const word = choices.get(key) ?? strategy(rows) ?? '';
      choices.set(key, word);
      const step = game.step(state, { type: 'guess', word }, 0);
      const [event] = step.events;
      if (event?.type === 'rejected') throw new Error(`${word} after ${key}: ${event.reason}`);
      state = step.state;
    }
    return state.rows.length;
  });
}

/** Sums games up as a book does. */
export const tally = (
  tries: readonly number[],
  attempts: number,
): Pick<Book, 'total' | 'lost'> => ({
  total: tries.reduce((sum, count) => sum + Math.min(count, attempts), 0),
  lost: tries.filter((count) => count > attempts).length,
});

export const mean = (tries: readonly number[]): number =>
  tries.reduce((sum, count) => sum + count, 0) / tries.length;

/** The yardstick: the legal guess that makes the most groups, and a candidate among equals. */
export function mostGroups({ probes, ...options }: SolverOptions): Strategy {
  const { rules, answers, dictionary } = wordleSetup(options);
  const targets = answers.map((word) => lettersOf(word, rules));
  const others =
    probes === 'dictionary' ? (dictionary ?? []).flatMap(({ words }) => words) : targets;
  const guesses = [...new Set(others)];
  const digits = ['absent', 'present', 'correct'];
  return (rows) => {
    let candidates = targets;
    for (const { word, marks } of rows) {
      const code = marks.reduceRight((sum, mark) => 3 * sum + digits.indexOf(mark), 0);
      const codes = pack(candidates)(word);
      candidates = candidates.filter((_, index) => codes[index] === code);
    }
    const score = pack(candidates);
    const brokenRule = refereeAfter(rows, rules.mode);
    const seen = new Int32Array(3 ** (targets[0]?.length ?? 0));
    let [best, most, stamp] = ['', 0, 0];
    for (const guess of candidates.concat(guesses)) {
      let groups = 0;
      stamp++;
      for (const code of score(guess)) {
        if (seen[code] !== stamp) groups++;
        seen[code] = stamp;
      }
      if (groups > most && !brokenRule(guess)) [best, most] = [guess, groups];
      if (most === candidates.length) break;
    }
    return best;
  };
}
