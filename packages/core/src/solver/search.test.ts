// The parts of a search, on positions that are small enough to check.
import { fourLetters } from '@recreo/words-es/four-letters';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { markLetters } from '../wordle/marks.js';
import { quickIn } from './depths.js';
import { searching } from './hint.js';
import { legalAfter } from './legal.js';
import { solverSetup } from './options.js';
import { Ranker } from './ranking.js';
import { choosing } from './rounds.js';
import { leastCost, LOSS, Search } from './search.js';
import { finish, SLICE, spend, visiting } from './slices.js';
import { studying } from './study.js';
import { groupsOf, tabulating } from './table.js';

afterEach(() => vi.restoreAllMocks());

const WORDS = solverSetup({ words: { ...fourLetters, guesses: null } }).answers;
/** No one of these tells the others apart. */
const RHYMES = [...'bcdfgm'].map((letter) => `${letter}asa`);

function positionOf(candidates, others = [], { left = 6, mode = 'normal' } = {}) {
  const meter = { spent: 0 };
  const table = finish(tabulating(meter, candidates, others));
  const pool = table.words.map((_, index) => index);
  const position = { candidates: pool.slice(0, candidates.length), pool: () => pool, left };
  return {
    table,
    meter,
    pool,
    position,
    space: { table, meter, mode, ranker: new Ranker(table, meter) },
  };
}

function groupsByMarks(guess, candidates) {
  const groups = {};
  for (const word of candidates) (groups[markLetters(guess, word).join()] ??= []).push(word);
  return Object.values(groups);
}

it('pauses once for each slice of work', () => {
  const meter = { spent: 0 };
  expect([SLICE - 1, 1, 1, SLICE].map((work) => spend(meter, work))).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect([...visiting({ spent: 0 }, Array(20).fill(0), SLICE / 4, () => 0)]).toHaveLength(5);
});

it('keeps apart the marks of long words that are equal in their lowest 16 bits', () => {
  const guess = 'abcdefghijkl';
  // A letter of the guess that is not in its place goes to a place that is not its own.
  const wordOf = (code) => {
    const digits = [...code.toString(3).padStart(12, '0')].reverse();
    const letters = digits.map((digit, at) => (digit === '2' ? guess[at] : 'z'));
    digits.forEach((digit, at) => {
      if (digit === '1')
        letters[letters.findIndex((letter, place) => letter === 'z' && place !== at)] = guess[at];
    });
    return letters.join('');
  };
  const candidates = [wordOf(2), wordOf(2).replace('z', 'y'), wordOf(2 + 2 ** 16)];
  expect(groupsOf(positionOf(candidates, [guess]).table, 3, [0, 1, 2])).toEqual([[2], [0, 1]]);
});

describe('ranking', () => {
  const candidates = WORDS.slice(0, 60);
  const plainly = WORDS.map((word, guess) => {
    const groups = groupsByMarks(word, candidates);
    const pairs = groups.reduce((sum, { length }) => sum + (length * (length - 1)) / 2, 0);
    return { guess, rank: groups.length + Number(guess < 60), pairs };
  }).sort((a, b) => b.rank - a.rank || a.pairs - b.pairs);

  it.each([
    [1, 1],
    [3, 1],
    [40, 1],
    [1000, 20],
  ])('gives the best %i above the rank %i, as a plain count does', (width, least) => {
    const { space, position, pool } = positionOf(candidates, WORDS);
    const ranked = finish(
      space.ranker.ranking(position.candidates, pool.toReversed(), width, least),
    );
    expect(ranked).toEqual(plainly.filter(({ rank }) => rank > least).slice(0, width));
  });

  it('starts its counts again before they overflow', () => {
    const { space, position, pool } = positionOf(candidates, WORDS);
    space.ranker.base = 2 ** 31 - 100;
    expect(finish(space.ranker.ranking(position.candidates, pool, 5))).toEqual(plainly.slice(0, 5));
  });

  it('counts its work, and pauses for each slice of it', () => {
    const { space, position, pool, meter } = positionOf(WORDS);
    meter.spent = 0;
    const pauses = [...space.ranker.ranking(position.candidates, pool, 1)].length;
    expect(meter.spent).toBe(WORDS.length * (WORDS.length + 4));
    expect(pauses).toBe(Math.floor(meter.spent / SLICE));
  });
});

it('gives the guesses that stay legal, also after the pool has been asked about another guess', () => {
  const { table, meter, pool } = positionOf(['casa', 'cosa', 'mesa', 'loro']);
  const [first, second] = [0, 3].map((guess) => legalAfter(table, meter, 'hard', pool, guess));
  meter.spent = 0;
  expect([first(1), second(1), first(1)]).toEqual([
    [0, 1],
    [1, 3],
    [0, 1],
  ]);
  const { spent } = meter;
  first(1);
  expect(meter.spent - spent).toBe(4 * 5 + 4 * 100);
  expect(legalAfter(table, meter, 'normal', pool, 0)(1)).toBe(pool);
});

describe('a search', () => {
  const exact = ({ space }) => new Search(space, Infinity, Infinity, Infinity);
  const costUnder = (search, { position }, limit) => finish(search.best(position, limit))?.cost;

  it('bounds a guess by its groups, and with two tries left by the games that it must lose', () => {
    const bound = (left, rank) => leastCost({ candidates: Array(10), left }, rank);
    expect([bound(3, 7), bound(2, 7), bound(2, 10), bound(2, 11)]).toEqual([23, 3 * LOSS, 20, 19]);
  });

  it.each([
    ['a candidate that tells all apart', ['casa', 'cosa', 'coso'], [], 5],
    ['a probe that does', ['basa', 'casa', 'dasa'], ['bcdz'], 6],
    ['no such word', RHYMES, [], 21],
  ])('finds only a plan under its limit, with %s', (_, candidates, others, cost) => {
    const here = positionOf(candidates, others);
    expect([cost, cost + 1].map((limit) => costUnder(exact(here), here, limit))).toEqual([
      undefined,
      cost,
    ]);
  });

  it('does not look at the dictionary where nothing in it could help', () => {
    const [perfect, rhymes] = [positionOf(['casa', 'cosa', 'coso']), positionOf(RHYMES)];
    for (const [here, limit] of [
      [perfect, 99],
      [rhymes, 12],
    ]) {
      const pool = vi.spyOn(here.position, 'pool');
      costUnder(exact(here), here, limit);
      expect(pool).not.toHaveBeenCalled();
    }
  });

  it('remembers a plan, and a limit under which there is none', () => {
    const here = positionOf(RHYMES);
    const search = exact(here);
    const tried = vi.spyOn(search, 'beginning');
    const ask = (limit) => (
      tried.mockClear(),
      [costUnder(search, here, limit), tried.mock.calls.length > 0]
    );
    expect([21, 21, 99, 99, 21].map(ask)).toEqual([
      [undefined, true],
      [undefined, false],
      [21, true],
      [21, false],
      [undefined, false],
    ]);
  });

  it('in hard mode, remembers a position only with the same legal guesses', () => {
    const here = positionOf(RHYMES.slice(0, 4), ['bcdz', 'zzzz'], { mode: 'hard' });
    const search = exact(here);
    const costWith = (probe) =>
      costUnder(search, { position: { ...here.position, pool: () => [0, 1, 2, 3, probe] } }, 99);
    expect([costWith(4), costWith(5)]).toEqual([8, 10]);
  });

  it.each([
    ['its width while every game can be won', 6, 99, [2, 4, Infinity], 2],
    ['more while a game may be lost', 4, Infinity, [2, 4, Infinity], 4],
    ['ten with three tries left', 3, Infinity, [2, 4, Infinity], 10],
    ['one once its budget is spent', 4, Infinity, [2, 4, 0], 1],
  ])('tries %s, and knows that it has left some out', (_, left, limit, effort, count) => {
    const here = positionOf(
      [...'bcdfghjklmnp'].map((letter) => `${letter}asa`),
      [],
      { left },
    );
    const search = new Search(here.space, ...effort);
    const tried = vi.spyOn(search, 'beginning');
    costUnder(search, here, limit);
    expect(tried.mock.calls.filter(([position]) => position.left === left)).toHaveLength(count);
    expect(search.isExhaustive).toBe(false);
  });
});

describe('the rounds', () => {
  const effort = {
    rounds: [
      { openers: 4, width: 1 },
      { openers: 2, width: 2 },
    ],
    trappedOpeners: 6,
    trappedWidth: 1,
    budget: Infinity,
    proofBudget: 0,
  };

  /** Plays the rounds with a given cost for each opener in turn, and gives the turns of each round. */
  function roundsWith(costs, more = {}) {
    const { space, position, pool } = positionOf(WORDS.slice(0, 60));
    const openers = finish(space.ranker.ranking(position.candidates, pool, 6)).map(
      ({ guess }) => guess,
    );
    const [tried, shares] = [[], []];
    vi.spyOn(Search.prototype, 'best').mockReturnValue([].values());
    vi.spyOn(Search.prototype, 'beginning').mockImplementation(function* (_, guess, limit) {
      const turn = openers.indexOf(guess);
      tried.push(`${this.width}:${turn}<${limit >= LOSS ? '∞' : limit}`);
      space.meter.spent++;
      yield;
      return costs[turn] < limit ? { guess: turn, cost: costs[turn] } : null;
    });
    const onProgress = (share) => shares.push(share);
    const { plan } = finish(choosing(space, position, { ...effort, ...more }, { onProgress }));
    return { tried: tried.join(' '), best: plan.guess, shares };
  }

  it('take the cheapest openers on to a wider search, under the cost of the last that would go on', () => {
    expect(roundsWith([230, 210, 240, 210])).toEqual({
      tried: '1:0<∞ 1:1<∞ 1:2<230 1:3<230 2:1<∞ 2:3<210',
      best: 1,
      shares: [0.125, 0.25, 0.375, 0.5, 0.75, 1],
    });
  });

  it('try more openers while each loses a game', () => {
    const { tried, shares } = roundsWith([LOSS, LOSS, LOSS, LOSS, 200, 190]);
    expect([tried, shares[4]]).toEqual(['1:0<∞ 1:1<∞ 1:2<∞ 1:3<∞ 1:4<∞ 2:4<∞', 0.5]);
  });

  it('try no opener that cannot beat the best', () => {
    expect(roundsWith([120, 119]).tried).toBe('1:0<∞');
  });

  it.each([
    [-1, '1:0<∞'],
    [1, '1:0<∞ 1:1<∞'],
  ])('stop past a budget of %i, but not before the first opener', (budget, tried) => {
    expect(roundsWith([230, 210, 240], { budget }).tried).toBe(tried);
  });
});

describe('a study', () => {
  const setupOf = (mode, attempts) =>
    solverSetup({ words: { answers: WORDS, guesses: null }, mode, attempts });
  const rows = [{ word: 'zzsa', marks: markLetters('zzsa', 'casa') }];
  const studyOf = (mode, depth = {}, attempts = 6) =>
    finish(studying(setupOf(mode, attempts), rows, RHYMES, { ...quickIn(mode), ...depth }));

  it('has only the legal guesses', () => {
    const legal = WORDS.filter((word) => word.endsWith('sa'));
    expect(new Set(studyOf('hard').words)).toEqual(new Set([...RHYMES, ...legal]));
    expect(new Set(studyOf('normal').words)).toEqual(new Set([...RHYMES, ...WORDS]));
  });

  it('is whole unless it samples the candidates or shortlists the guesses', () => {
    const studies = [{}, { candidates: 5 }, { pairs: 360 }].map((depth) =>
      studyOf('normal', depth),
    );
    expect(studies.map(({ isWhole }) => isWhole)).toEqual([true, false, false]);
    expect(studies[2].words.length).toBeLessThanOrEqual(RHYMES.length + 10);
  });

  it('counts the tries that are left', () => {
    const { plan } = finish(studyOf('hard', {}, 3).choosing());
    expect(plan.cost).toBeGreaterThan(LOSS);
  });

  it('goes deeper in the hard modes', () => {
    expect(quickIn('hard').budget).toBeGreaterThan(quickIn('normal').budget);
  });

  it('is not made for the last try, nor where a candidate tells all the others apart', () => {
    const hint = (attempts, candidates) => {
      const setup = setupOf('normal', attempts);
      const guesses = vi.spyOn(setup, 'guesses', 'get');
      return [
        finish(searching(setup, rows, candidates, quickIn('normal'))),
        guesses.mock.calls.length,
      ];
    };
    expect([hint(2, RHYMES), hint(6, ['basa', 'casa', 'dasa', 'coda'])]).toEqual([
      ['basa', 0],
      ['coda', 0],
    ]);
  });
});
