import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectError } from '../../test/table.js';
import { RecreoError } from '../index.js';
import { checkLaws, laws } from './index.js';

/** A user's own game: reach 12 by adding 1 to 3, within five seconds of the last move. */
const counter = {
  id: 'counter',
  start: (seed) => ({ seed, count: 0, at: 0, late: false }),
  deadline: ({ count, at, late }) => (late || count >= 12 ? null : at + 5000),
  step(state, action, time) {
    const now = Math.max(time, state.at);
    const due = counter.deadline(state);
    const events = [];
    if (due !== null && due <= now) {
      state = { ...state, at: due, late: true };
      events.push({ type: 'late' });
    }
    if (action.type === 'tick') return { state, events };
    if (counter.result(state).over || action.by > 3) {
      return { state, events: [...events, { type: 'rejected', reason: 'not-allowed' }] };
    }
    return { state: { ...state, count: state.count + action.by, at: now }, events };
  },
  view: ({ count }) => ({ count }),
  result: ({ count, at, late }) => ({
    over: late || count >= 12,
    won: count >= 12,
    score: count,
    cleared: 0,
    errors: 0,
    timeMs: at,
  }),
  parseState: (json) => json,
  parseAction(json) {
    if (json.type !== 'add') throw new RecreoError('invalid-action', 'action.type: expected "add"');
    return json;
  },
};
const actions = fc.integer({ min: 1, max: 4 }).map((by) => ({ type: 'add', by }));

/** The counter, with a fault that rewrites each step's outcome. */
const after = (fault) => ({
  step: (state, action, now) => {
    const step = counter.step(state, action, now);
    return { ...step, ...fault(step, state, action, now) };
  },
});
const isRejected = ({ events }) => events.at(-1)?.type === 'rejected';
const unseeded = { start: () => counter.start('') };
let calls = 0;

const BROKEN = [
  ['deterministic', 'two starts', { start: (seed) => ({ ...counter.start(seed), id: calls++ }) }],
  ['deterministic', 'another outcome', after(() => ({ events: [{ type: 'call', id: calls++ }] }))],
  [
    'immutable-json',
    'changed its input',
    after((step, state) => ({ state: Object.assign(state, step.state) })),
  ],
  [
    'immutable-json',
    'Not plain JSON: views',
    { view: ({ count }) => ({ seen: new Set([count]) }) },
  ],
  [
    'immutable-json',
    'Not plain JSON: events',
    after(() => ({ events: [{ type: 'ratio', value: NaN }] })),
  ],
  [
    'immutable-json',
    'characters of JSON',
    { start: (seed) => ({ ...counter.start(seed), words: Array(9000).fill('gatos') }) },
  ],
  [
    'ticks-do-not-matter',
    'no deadline did something',
    after(({ state }) => ({ state: { ...state } })),
  ],
  ['ticks-do-not-matter', 'no deadline did something', { deadline: () => null }],
  [
    'ticks-do-not-matter',
    'no deadline did something',
    after(({ events }) => ({ events: [...events, null] })),
  ],
  [
    'ticks-do-not-matter',
    'lies in the past',
    { deadline: (state) => (state.count > 0 && !state.late ? 0 : counter.deadline(state)) },
  ],
  [
    'total',
    'not a code',
    after((step) => (isRejected(step) ? { events: [null, { type: 'rejected', reason: 7 }] } : {})),
  ],
  [
    'total',
    'not a code',
    after((step) =>
      isRejected(step) ? { events: [{ type: 'rejected', reason: 'too much' }] } : {},
    ),
  ],
  ['ticks-do-not-matter', 'does not pass', { deadline: () => 0 }],
  [
    'ticks-do-not-matter',
    'Ticks changed the outcome',
    after(({ state }, before, _, now) =>
      state.late && !before.late ? { state: { ...state, at: now } } : {},
    ),
  ],
  [
    'ticks-do-not-matter',
    'before the last change',
    after(({ state }, before, _, now) =>
      state.count > before.count ? { state: { ...state, at: now } } : {},
    ),
  ],
  [
    'total',
    'cost something',
    after((step) => (isRejected(step) ? { state: { ...step.state, count: 0 } } : {})),
  ],
  [
    'total',
    'not a code',
    after((step) =>
      isRejected(step) ? { events: [{ type: 'rejected', reason: 'Too much!' }] } : {},
    ),
  ],
  [
    'total',
    'finished game changed',
    after((step, { seed, count }) =>
      count >= 12 ? { state: counter.start(seed), events: [] } : {},
    ),
  ],
  ['total', 'JSON', after((step) => (isRejected(step) ? JSON.parse('') : {}))],
  ['secrets-stay-in-the-state', 'view holds the seed', { view: (state) => state }],
  ['secrets-stay-in-the-state', 'view holds the seed', { concealedView: (state) => state }],
  [
    'secrets-stay-in-the-state',
    'event holds the seed',
    after(({ state }) => ({ events: [{ type: 'now', state }] })),
  ],
  ['secrets-stay-in-the-state', 'the whole state', { ...unseeded, view: (state) => state }],
  [
    'secrets-stay-in-the-state',
    'the whole state',
    { ...unseeded, view: (state) => [{ ...state, more: 1 }] },
  ],
  ['secrets-stay-in-the-state', 'the secret {"count":', { secrets: ({ count }) => [{ count }] }],
  ['secrets-stay-in-the-state', 'the secret "late"', { secrets: () => ['late'] }],
  ['resumable', 'goes on differently', { parseState: (json) => ({ ...json, at: 0 }) }],
  ['resumable', 'looks different', { parseState: (json) => ({ ...json, count: 0 }) }],
  ['resumable', 'refuse a tick', { parseAction: (json) => json }],
];

describe('the laws', () => {
  it("hold for a user's own game", () => {
    expect(() => checkLaws(counter, actions, { strict: false })).not.toThrow();
  });

  it('are all eight by default', () => {
    expect(() => checkLaws(counter, actions)).toThrow('"refuses-damage"');
  });

  it('let a game that hides nothing show its state', () => {
    const open = { ...counter, ...unseeded, view: (state) => state, secrets: () => [] };
    expect(() => checkLaws(open, actions, { strict: false })).not.toThrow();
  });

  it.each(BROKEN)('catch a game that breaks %s: %s', (law, why, fault) => {
    const details = fc.check(laws({ ...counter, ...fault }, actions)[law], {
      endOnFailure: true,
      numRuns: 100,
    });
    expect(details.errorInstance?.message).toContain(why);
  });

  it('try as many games as they are told, from the seed that they are given', () => {
    const seedsOf = (options) => {
      const seeds = new Set();
      checkLaws({ ...counter, start: (seed) => (seeds.add(seed), counter.start(seed)) }, actions, {
        ...options,
        strict: false,
      });
      return [...seeds];
    };
    const seeds = seedsOf({ seed: 7, numRuns: 2 });
    expect(seeds).toHaveLength(2);
    expect(seedsOf({ seed: 7, numRuns: 2 })).toEqual(seeds);
    expect(seedsOf({ seed: 8, numRuns: 2 })).not.toEqual(seeds);
  });

  it('each have a broken game here', () => {
    expect([...new Set(BROKEN.map(([law]) => law))]).toEqual(Object.keys(laws(counter, actions)));
  });

  it('are reported by name, with an example', () => {
    const run = () => checkLaws({ ...counter, view: (state) => state }, actions);
    expectError(
      run,
      'law-broken',
      'counter breaks the law "secrets-stay-in-the-state". A view holds the seed.',
    );
    expect(run).toThrow('Counterexample');
  });
});
