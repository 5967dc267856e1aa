import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { call, SCHEMAS, simon, simonActions } from '../../test/simon.js';
import { expectError } from '../../test/table.js';
import { createSession, localSeat, manualClock, match, replay } from '../index.js';
import { createHost, memoryStore } from '../server/index.js';
import { checkLaws, matchActions } from '../testing/index.js';
import { defineGame } from './index.js';

const TICK = { type: 'tick' };
const typesOf = (events) => events.map(({ type, reason }) => reason ?? type);
const simonWith = (parts) => defineGame({ ...simon, ...parts });

describe.each(Object.entries(SCHEMAS))('a game defined with %s', (_, schemas) => {
  const game = simonWith(schemas);
  const start = game.start('a');

  it('obeys the laws, alone and as a match', () => {
    checkLaws(game, simonActions);
    checkLaws(match(game), matchActions(simonActions), { numRuns: 15 });
  });

  it('is saved, restored and replayed', () => {
    const clock = manualClock();
    const first = createSession(game, { clock, seed: 'a' });
    clock.advance(1500);
    first.send(call(start.left[0]));
    const second = createSession(game, { clock, save: JSON.parse(JSON.stringify(first.save())) });
    clock.advance(500);
    for (const number of start.left.slice(1)) second.send(call(number));
    expect(second.result).toMatchObject({ over: true, won: true, timeMs: 2000 });
    expect(replay(game, second.recording())).toEqual(second.state);
  });

  it('runs on a host, which needs no timer for it', async () => {
    let now = 1e12;
    const host = createHost(game, { store: memoryStore(), now: () => now, seed: 'a' });
    expect((await host.open('ana')).dueAt).toBe(1000);
    now += 1500;
    const called = await host.send('ana', call(start.left[0]));
    expect([typesOf(called.events), called.dueAt]).toEqual([['hidden', 'hit'], 6000]);
    now += 60_000;
    const { result, dueAt } = await host.open('ana');
    expect({ ...result, dueAt }).toMatchObject({ over: true, timeMs: 6000, dueAt: null });
  });

  it('names the field at fault in a save or an action', () => {
    const save = createSession(game, { clock: manualClock() }).save();
    const open = (damage) => () => createSession(game, { save: { ...save, state: damage } });
    expectError(open({ ...start, left: [0, 'x'] }), 'invalid-save', 'save.state.left.1: ');
    expectError(open({ ...start, at: -1.5 }), 'invalid-save', 'save.state.at: expected an integer');
    expectError(open(null), 'invalid-save', 'save.state: ');
    expectError(() => game.parseAction(call('1')), 'invalid-action', 'action.number: ');
    expect(game.parseAction({ ...call(1), extra: true })).toEqual(call(1));
  });

  it('keeps a message short, whatever it quotes', () => {
    expect(() => game.parseAction({ type: 'x'.repeat(9999) })).toThrow(/^action.type: .{1,200}$/);
  });
});

describe('time in a defined game', () => {
  const game = defineGame(simon);
  const start = game.start('a');
  const calling = game.step(start, TICK, 1000).state;

  it('passes a chain of deadlines, each at its own time, and then nothing happens', () => {
    const { state, events } = game.step(start, call(0), 60_000);
    expect(typesOf(events)).toEqual(['hidden', 'time-up', 'game-over']);
    expect(state).toMatchObject({ phase: 'lost', at: 6000 });
    expect(game.deadline(state)).toBeNull();
    expect(game.step(state, TICK, 99_000).state).toBe(state);
  });

  it('dates a change, never before the last one, and leaves a refused move undated', () => {
    expect(game.step(calling, call(9), 1200.7).state.at).toBe(1200);
    expect(game.step(calling, call(9), 3).state.at).toBe(1000);
    expect(game.step(start, call(0), 500).state).toBe(start);
  });

  it('expires at once a deadline that a move has put in the past', () => {
    const { state, events } = game.step(calling, call(9), 5500);
    expect(typesOf(events)).toEqual(['miss', 'time-up']);
    expect(state.at).toBe(5500);
  });

  it('rounds a deadline up, and starts after one that is due at 0', () => {
    const endingAt = (endsAt) => simonWith({ start: () => ({ ...start, endsAt }) });
    expect(endingAt(0.5).deadline(endingAt(0.5).start('a'))).toBe(1);
    expect(endingAt(0).start('a')).toMatchObject({ phase: 'calling', endsAt: 5000 });
    for (const endsAt of [0, 0.5]) checkLaws(endingAt(endsAt), simonActions, { numRuns: 10 });
  });

  it('counts a deadline from the last expiry, even one that changed nothing else', () => {
    const beeper = simonWith({
      deadline: ({ at }) => at + 100,
      expire: (state) => ({ state, events: [{ type: 'beep' }] }),
    });
    expect(typesOf(beeper.step(start, TICK, 350).events)).toEqual(['beep', 'beep', 'beep']);
  });

  it('reports a deadline that never passes, instead of hanging', () => {
    const stuck = simonWith({ expire: (state) => ({ state: { ...state }, events: [] }) });
    const run = () => stuck.step(start, TICK, 2000);
    expectError(run, 'invalid-options', 'game.expire(): the deadline at 1000 ms never passes');
  });

  it('is optional', () => {
    const untimed = simonWith({ deadline: undefined, expire: undefined });
    expect(untimed.deadline(start)).toBeNull();
    checkLaws(untimed, simonActions, { numRuns: 10, strict: false });
  });
});

it('a match announces the limits of a defined game, conceals it and ranks giving up', () => {
  const clock = manualClock();
  const race = match(defineGame(simon), { countdownMs: 0 });
  const session = createSession(race, { clock, seed: 'a' });
  for (const type of ['join', 'ready']) {
    for (const player of ['ana', 'luis']) session.send({ type, player });
  }
  const [ana, luis] = ['ana', 'luis'].map((player) => localSeat(race, session, player));
  const [first] = ana.view.board.shown;
  clock.advance(1000);
  ana.send({ type: 'move', action: call(first) });
  ana.send({ type: 'move', action: { type: 'give-up' } });
  expect(ana.view).toMatchObject({ limits: simon.limits, board: { phase: 'lost', shown: null } });
  for (const number of [9, first]) luis.send({ type: 'move', action: call(number) });
  clock.advance(5000);
  expect(session.view.players.map(({ place }) => place)).toEqual([2, 1]);
});

it('a recording made before a rule was corrected replays through `earlierVersions`', () => {
  const old = simonWith({ deadline: ({ endsAt }) => endsAt + 1 });
  const clock = manualClock();
  const session = createSession(old, { clock });
  clock.advance(2000);
  expect(() => replay(defineGame(simon), session.recording())).toThrow('recording.digest');
  const corrected = simonWith({ earlierVersions: () => [old] });
  expect(replay(corrected, session.recording(), { strict: false })).toEqual(session.state);
});

describe('a wrong definition', () => {
  const play = (parts) => () => {
    const clock = manualClock();
    createSession(simonWith(parts), { clock }).send(call(0));
    clock.advance(1000);
  };
  const start = simon.start('a');
  const later = () => Promise.resolve(true);

  it.each(['id', 'state', 'action', 'start', 'act', 'deadline', 'expire', 'view', 'result'])(
    'is refused without %s, or with a wrong one',
    (part) => {
      for (const value of [undefined, 7, {}]) {
        expectError(() => simonWith({ [part]: value }), 'invalid-options', `game.${part}: `);
      }
    },
  );

  it.each([
    ['game.deadlines: expected no such field', { deadlines: () => null }],
    ['game.limits.timeMs: ', { limits: { errors: 3 } }],
    ['game.start().state.errors: ', { start: () => ({ ...start, errors: undefined }) }],
    ['game.start().state.at: expected 0', { start: () => ({ ...start, at: 5 }) }],
    ['game.start().state.at: expected an integer', { state: v.omit(simon.state, ['at']) }],
    ['game.result().won: ', { result: () => ({ over: false }) }],
    ['game.act(): expected { state, events }', { act: (state) => state }],
    ['game.expire(): expected { state, events }', { expire: () => undefined }],
    ['game.deadline(): expected milliseconds or null', { deadline: () => NaN }],
    ['game.state: expected a synchronous', { state: v.objectAsync(simon.state.entries) }],
    ['game.action: expected a synchronous', { action: SCHEMAS.zod.action.refine(later) }],
  ])('gives %s', (message, parts) => {
    expectError(play(parts), 'invalid-options', message);
  });
});

describe('the parsers', () => {
  it('refuse a tick and what is no object, though the schema takes them', () => {
    const game = simonWith({ action: v.any() });
    expectError(() => game.parseAction(TICK), 'invalid-action', 'action.type: expected a move');
    expectError(() => game.parseAction(null), 'invalid-action', 'action: expected an object');
  });

  it('turn a check that throws into a RecreoError', () => {
    const trips = ({ left }) => left[0].toFixed() !== '';
    const damaged = { ...simon.start('a'), left: [] };
    const parse = (state) => () => simonWith({ state }).parseState(damaged);
    expectError(parse(v.pipe(simon.state, v.check(trips))), 'invalid-state', 'state: TypeError');
    expectError(parse(SCHEMAS.zod.state.refine(trips)), 'invalid-options', 'check that threw');
  });

  it('take the schemas of arktype, which are functions', () => {
    const game = simonWith({ action: type({ type: "'call'", number: 'number' }) });
    expect(game.parseAction(call(1))).toEqual(call(1));
    expectError(() => game.parseAction(call('1')), 'invalid-action', 'action.number: ');
  });

  it('give what the schema made of the input', () => {
    const action = z.object({ type: z.literal('call'), number: z.number().default(2) });
    expect(simonWith({ action }).parseAction({ type: 'call' })).toEqual(call(2));
  });
});

it('passes on the optional parts that it is given, and has no others', () => {
  const parts = { secrets: () => [], outcomes: () => [], isGiveUp: () => true };
  expect(simonWith(parts)).toMatchObject(parts);
  const plain = simonWith({});
  expect(['secrets' in plain, 'outcomes' in plain]).toEqual([false, false]);
  expect([{ type: 'give-up' }, call(1)].map(plain.isGiveUp)).toEqual([true, false]);
});

it.each(['score', 'cleared', 'errors', 'timeMs'])(
  'refuses a result whose %s is no number',
  (name) => {
    const game = simonWith({ result: (state) => ({ ...simon.result(state), [name]: NaN }) });
    expectError(
      () => game.start('a'),
      'invalid-options',
      `game.result().${name}: expected a number`,
    );
  },
);

it("refuses a state with no time, with the schema's own error as the cause if it throws", () => {
  const schemaOf = (validate) => ({ '~standard': { validate } });
  const parse = (validate) => () => simonWith({ state: schemaOf(validate) }).parseState({});
  expectError(
    parse((value) => ({ value })),
    'invalid-state',
    'state.at',
  );
  expectError(
    parse(() => ({ issues: [] })),
    'invalid-state',
    'state: refused',
  );
  const cause = new TypeError('no such field');
  const throwing = () => {
    throw cause;
  };
  expect(parse(throwing)).toThrow(expect.objectContaining({ code: 'invalid-state', cause }));
});
