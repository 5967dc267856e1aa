import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { SCHEMAS, simon, simonActions } from '../../test/simon.js';
import { expectError } from '../../test/table.js';
import { defineGame, drawOne, reject } from '../authoring/index.js';
import { hangman, match, memory, RecreoError, seededRng, wordle } from '../index.js';
import { checkLaws, hangmanActions, matchActions, memoryActions, wordleActions } from './index.js';

const strict = { numRuns: 10 };
const resultOf = (over, at) => ({ over, won: over, score: 0, cleared: 0, errors: 0, timeMs: at });

/** Add 1 to 3, until `isOver` says so. */
const adding = (isOver, parts) =>
  defineGame({
    id: 'adding',
    state: v.object({
      sum: v.number(),
      log: v.array(v.object({ by: v.number() })),
      at: v.number(),
    }),
    action: v.object({ type: v.literal('add'), by: v.number() }),
    start: () => ({ sum: 0, log: [], at: 0 }),
    act: (state, { by }) => ({
      state: { ...state, sum: state.sum + by, log: [...state.log.slice(-2), { by }] },
      events: [],
    }),
    view: ({ sum, log }) => ({ sum, last: log.map(({ by }) => by) }),
    result: ({ sum, at }) => resultOf(isOver(sum), at),
    ...parts,
  });
const adds = fc.integer({ min: 1, max: 3 }).map((by) => ({ type: 'add', by }));
const sound = adding((sum) => sum >= 10);

function expectOnlyStrictFails(game, law, message) {
  checkLaws(game, adds, { strict: false, numRuns: 10 });
  const run = () => checkLaws(game, adds, strict);
  expectError(run, 'law-broken', `adding breaks the law "${law}". `);
  expect(run).toThrow(message);
}

describe('a game that cannot end', () => {
  const stalls = (state, { by }) =>
    state.sum === 4
      ? reject(state, 'stuck')
      : { state: { ...state, sum: state.sum + by }, events: [] };
  const ticking = { deadline: ({ at }) => at + 60_000, expire: (state) => ({ state, events: [] }) };

  it.each([
    ['is never over', adding(() => false), /cannot end from the start, \{"sum":0,.* 20000 moves/],
    ['only ticks on', adding(() => false, ticking), /cannot end from the start/],
    [
      'can step past its end',
      adding((sum) => sum === 10),
      /cannot end after \{"type":"add","by":[23]\} at \d+ ms, which gave \{"sum":1[12],/,
    ],
    ['has a dead end', adding((sum) => sum >= 10, { act: stalls }), /which gave \{"sum":4,/],
  ])('is caught if it %s', (_, game, message) => {
    expectOnlyStrictFails(game, 'can-end', message);
  });
});

describe('a parser that lets damage through', () => {
  const refuse = () => {
    throw new RecreoError('invalid-action', 'action: refused');
  };
  const withState = (entries) =>
    adding((sum) => sum >= 10, {
      state: v.object({ sum: v.number(), log: v.array(v.any()), at: v.number(), ...entries }),
    });
  const log = v.array(v.object({ by: v.number() }));

  it.each([
    [
      'casts',
      { ...sound, parseState: (json) => json },
      /`parseState` accepts .*"damaged" as state,/,
    ],
    [
      'skips a field',
      withState({ log: v.array(v.object({ by: v.unknown() })) }),
      /`parseState` does not check state\.log\.0\.by: in place of \d it accepts "damaged", true/,
    ],
    [
      'checks only the first item',
      withState({
        log: v.pipe(
          v.array(v.any()),
          v.check((items) => v.is(log, items.slice(0, 1))),
        ),
      }),
      /state\.log\.1\b/,
    ],
    [
      'takes null for a list',
      withState({ log: v.nullable(log) }),
      /accepts its input with null as state\.log, and then the game fails: TypeError/,
    ],
    [
      'takes a field as optional',
      withState({ log, sum: v.optional(v.number()) }),
      /accepts its input without state\.sum, and then the game fails: Error: `sum` became NaN/,
    ],
    [
      'crashes',
      { ...sound, parseState: (json) => sound.parseState({ ...json, at: json.at }) },
      /`parseState` throws no RecreoError with null as state, but: TypeError/,
    ],
    [
      'compares a number without checking that it is one',
      withState({ log, sum: v.custom((sum) => sum >= 0) }),
      /does not check state\.sum: in place of 0 it accepts "1", true, \[\]/,
    ],
    [
      'takes a move that the game does not have',
      adding((sum) => sum >= 10, {
        action: v.object({ type: v.string(), by: v.number() }),
        act: (state, move) => (move.type === 'add' ? sound.step(state, move, 0) : undefined),
      }),
      /accepts its input with "damaged" as action\.type, and then the game fails/,
    ],
    [
      'checks only the type of an action',
      { ...sound, parseAction: (json) => (json?.type === 'add' ? json : refuse()) },
      /`parseAction` does not check action\.by/,
    ],
  ])('is caught if it %s', (_, game, message) => {
    expectOnlyStrictFails(game, 'refuses-damage', message);
  });
});

describe('the strict laws hold', () => {
  it.each(Object.entries(SCHEMAS))('for a game and its match, with %s', (_, schemas) => {
    const game = defineGame({ ...simon, ...schemas });
    checkLaws(game, simonActions, strict);
    checkLaws(match(game, { limitMs: null }), matchActions(simonActions), strict);
  });

  it('for actions without a prototype, as `fc.record` makes them', () => {
    const bare = adds.map((action) => Object.assign(Object.create(null), action));
    checkLaws(sound, bare, strict);
    checkLaws(sound, fc.record({ type: fc.constant('add'), by: fc.nat(3) }), strict);
  });

  it('for schemas that allow more than play shows, or repair it', () => {
    const state = z.looseObject({
      sum: z.coerce.number(),
      log: z.array(z.object({ by: z.number().catch(0) })).default([]),
      name: z.union([z.string(), z.number()]).nullish(),
      scores: z.record(z.string(), z.number()),
      winner: z.object({ name: z.string().optional() }).nullable(),
      at: z.number(),
    });
    const start = () => ({ sum: 0, log: [], name: 'a', scores: { a: 1 }, winner: null, at: 0 });
    checkLaws(
      adding((sum) => sum >= 10, { state, start }),
      adds,
      strict,
    );
  });

  it('for a game whose end is far off, or one blind guess in a thousand', () => {
    checkLaws(
      adding((sum) => sum >= 5000),
      adds,
      strict,
    );
    const numbers = Array.from({ length: 1000 }, (_, index) => index + 1);
    const needle = adding((sum) => sum === 0, {
      start: (seed) => ({ sum: drawOne(seededRng(seed), numbers), log: [], at: 0 }),
      act: (state, { by }) => ({
        state: by === state.sum ? { ...state, sum: 0 } : state,
        events: [],
      }),
    });
    checkLaws(
      needle,
      fc.constantFrom(...numbers).map((by) => ({ type: 'add', by })),
      strict,
    );
  });

  const words = { answers: ['cañón', 'gatos'], guesses: ['luces', 'salsa'] };
  const themes = [{ id: 'a', name: 'A', words: ['oso polar', 'Perú'], clues: { Perú: 'Lima' } }];

  describe.each([
    ['Wordle', wordle({ words, mode: 'hard' }), wordleActions(words)],
    ['hangman', hangman({ themes }), hangmanActions()],
    ['an exercise', hangman({ themes, draw: 'every-word', solve: true }), hangmanActions()],
    ['endless hangman', hangman({ themes, roundMs: null, continueOnLoss: true }), hangmanActions()],
    ['memory', memory({ startLevel: 5 }), memoryActions()],
  ])('for %s', (_, game, actions) => {
    it('alone', () => checkLaws(game, actions, strict));

    it('as a match', () => {
      const race = match(game, { limitMs: null, maxPlayers: 4 });
      checkLaws(race, matchActions(actions), { numRuns: 5 });
    });
  });
});

it('`strict` is true or false', () => {
  expectError(() => checkLaws(sound, adds, { strict: 'no' }), 'invalid-options', 'options.strict');
});
