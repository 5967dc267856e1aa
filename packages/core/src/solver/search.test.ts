import { fourLetters } from '@recreo/words-es/four-letters';
import { describe, expect, it } from 'vitest';
import { scoreGuess } from '../index.js';
import { brokenRule } from '../wordle/hard-mode.js';
import { ranking } from './ranking.js';
import { plan } from './search.js';
import { finish, keeping } from './slices.js';

// Words that differ in few letters, where a careless guess loses games.
const alike = (pattern) => fourLetters.guesses.filter((word) => pattern.test(word));
const LISTS = [/^[bcmp]a[lt]a$/, /^[cmprt]a[lr]o$/, /^[cmp]o[rs][ao]$/].map(alike);
const OTHERS = alike(/^[bclmp][eiu][clmprt][aos]$/).filter((_, index) => index % 8 === 0);

const split = (guess, words) => {
  const groups = new Map();
  for (const word of words) {
    const marks = scoreGuess(guess, word).join();
    groups.set(marks, [...(groups.get(marks) ?? []), word]);
  }
  return [...groups.values()];
};

/** The ranking, restated plainly. */
const plainRanking = (words, others, left) =>
  [...new Set([...words, ...others])]
    .map((guess) => ({
      guess,
      rank: split(guess, words).length + (words.includes(guess) ? (left > 2 ? 1 : 0.5) : 0),
    }))
    .filter(({ rank }) => rank > 1)
    .sort((a, b) => b.rank - a.rank);

/** The search, restated plainly, with none of its short cuts. A lost game costs a billion. */
function plainPlan(mode, words, others, left, width) {
  if (left === 1) return { guess: words[0], cost: words.length + (words.length - 1) * 1e9 };
  if (words.length === 1) return { guess: words[0], cost: 1 };
  let best = { cost: Infinity };
  for (const { guess } of plainRanking(words, others, left).slice(0, left === 2 ? 1 : 50)) {
    const costs = split(guess, words)
      .filter(([word]) => word !== guess)
      .map((group) => {
        const rows = [{ word: guess, marks: scoreGuess(guess, group[0]) }];
        const legal = others.filter((word) => !brokenRule(word, rows, mode));
        return plainPlan(mode, group, legal, left - 1, 1).cost;
      });
    const cost = costs.reduce((sum, part) => sum + part, words.length);
    if (cost < best.cost) best = { guess, cost };
    if (best.cost < 1e9 && --width === 0) break;
  }
  return best;
}

describe.each(LISTS.map((words) => [words.join(' '), words]))('among %s', (_, words) => {
  it.each([2, 3])('the ranking with %d tries left is the plain one', (left) => {
    for (const [some, width] of [
      [words, 6],
      [words.slice(0, 4), 1],
      [words.slice(0, 4), 3],
    ]) {
      const others = [...some, 'xxxx', ...OTHERS];
      expect(finish(ranking({ spent: 0 }, some, others, left, width))).toEqual(
        plainRanking(some, others, left).slice(0, width),
      );
    }
  });

  it.each([
    ['normal', 2, 8],
    ['normal', 3, 1],
    ['normal', 4, 1],
    ['normal', 6, 3],
    ['hard', 3, 2],
    ['hard', 4, 1],
    ['hard', 6, 2],
    ['hard', 6, 8],
  ])(
    'the plan in %s mode, with %d tries and a width of %d, is the plain one',
    (mode, left, width) => {
      expect(finish(plan({ mode, spent: 0 }, words, OTHERS, [], left, width))).toEqual(
        plainPlan(mode, words, OTHERS, left, width),
      );
    },
  );
});

it('finds a better guess than the best ranked, if its width and its budget reach that far', () => {
  const words = `roca frac mudo arar neto cine liga peca apta gula loco tubo gota lila halo
    zona coto ramo acta mula filo todo clon chal zeta bajo obra hijo tema lisa`.split(/\s+/);
  const search = (spent, width) =>
    finish(plan({ mode: 'hard', spent }, words, OTHERS, [], 6, width));
  const plain = (width) => plainPlan('hard', words, OTHERS, 6, width);
  expect(plain(2).cost).toBeLessThan(plain(1).cost);
  expect([search(0, 1), search(0, 2), search(16e6, 8)]).toEqual([plain(1), plain(2), plain(1)]);
});

it('counts its work, and pauses once for each 20,000 of it', () => {
  const pauses = (work) => [...work].length;
  const meter = { spent: 0 };
  expect([pauses(keeping(meter, Array(1250).fill('a'), Boolean)), meter.spent]).toEqual([
    2, 50_000,
  ]);
  // Ten candidates that no guess tells apart, and 990 other guesses. Long words weigh more.
  for (const [length, spent] of [
    [7, 40_000],
    [8, 320_000],
  ]) {
    const counted = { spent: 0 };
    const [same, other] = ['a', 'b'].map((letter) => letter.repeat(length));
    const work = ranking(counted, Array(10).fill(same), Array(990).fill(other), 6, 1);
    expect([pauses(work), counted.spent]).toEqual([spent / 20_000, spent]);
  }
});
