import { createHmac } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GAMES, HOSTED, stored } from '../../test/formats/games.js';
import { createSession, hangman, manualClock, match, memory, seededRng } from '../index.js';
import { createRemote } from '../remote/index.js';
import { createHost, memoryStore, secureRng } from './index.js';
import { faults, faultyStore, watchedStore } from '../stores/stores.fixture.js';

const sol = hangman({ themes: [{ id: 'a', name: 'A', words: ['sol'] }] });
const guess = (letter) => ({ type: 'guess', letter });

/** A game that shows every move that it has taken, so that a lost or doubled one is plain. */
const log = {
  id: 'log',
  start: () => [],
  step: (state, { type, n }) =>
    type === 'tick' ? { state, events: [] } : { state: [...state, n], events: [{ type, n }] },
  deadline: () => null,
  view: (state) => state,
  result: () => ({ over: false }),
  parseState: (json) => json,
  parseAction: (json) => json,
};
const add = (n) => ({ type: 'add', n });

function setUp(game = sol, store = watchedStore()) {
  const time = { now: 1_800_000_000_000 };
  return { store, time, host: createHost(game, { store, now: () => time.now, seed: 'abc' }) };
}

describe('a host', () => {
  it('starts, resumes and keeps its keys apart, with no secret in its answers', async () => {
    const { host, store, time } = setUp();
    const first = await host.open('ana');
    expect(first).toMatchObject({ seq: 1, now: 0, dueAt: 10_000, events: [] });
    expect(JSON.stringify(first)).not.toMatch(/"sol"|"abc"/);

    time.now += 1500;
    const moved = await host.send('ana', guess('s'));
    expect(moved).toMatchObject({ seq: 2, now: 1500, events: [{ type: 'hit', letter: 's' }] });
    expect((await setUp(sol, store).host.open('ana')).view).toEqual(moved.view);
    expect((await host.open('luis')).view).toEqual(first.view);
  });

  it('tells of a deadline once, and writes nothing until then', async () => {
    const { host, store, time } = setUp();
    await host.open('ana');
    time.now += 9999;
    expect(await host.open('ana')).toMatchObject({ seq: 1, now: 9999, events: [] });
    expect(store.writes).toBe(1);
    time.now += 1;
    expect((await host.open('ana')).events[0]).toMatchObject({ type: 'joker-expired' });
    expect(await host.open('ana')).toMatchObject({ seq: 2, events: [], dueAt: 60_000 });
    expect(store.writes).toBe(2);
  });

  it('plays as a session does', async () => {
    const clock = manualClock();
    const session = createSession(memory(), { seed: 'abc', clock });
    const { host, time } = setUp(memory());
    await host.open('ana');
    for (let cell = 0; cell < 16; cell++) {
      clock.advance(700);
      time.now += 700;
      session.send({ type: 'pick', cell });
      const { view, result } = await host.send('ana', { type: 'pick', cell });
      expect({ view, result }).toEqual({ view: session.view, result: session.result });
    }
    expect(session.result.errors).toBeGreaterThan(0);
  });

  it('never runs back under a clock that is behind', async () => {
    const { host, time } = setUp();
    await host.open('ana');
    time.now += 5000;
    await host.send('ana', guess('s'));
    time.now -= 9000;
    expect((await host.send('ana', guess('o'))).now).toBe(5000);
  });

  it('gives a repeated id its events, and the game as it stands', async () => {
    const { host, store } = setUp(log);
    for (let n = 0; n < 1000; n++) await host.send('k', add(n), { id: `m${n}` });
    const again = await host.send('k', add(-1), { id: 'm900' });
    expect([again.events, again.view.length]).toEqual([[add(900)], 1000]);
    expect((await host.send('k', add(0), { id: 'm0' })).view).toHaveLength(1000);
    expect(store.writes).toBe(1000);
  });

  it('does not let the copy of a rejected move in later', async () => {
    const { host, time } = setUp(memory());
    const pick = () => host.send('ana', { type: 'pick', cell: 0 }, { id: 'early' });
    expect((await pick()).events.at(-1).type).toBe('rejected');
    time.now += 60_000;
    const { view, seq } = await host.open('ana');
    expect(view.phase).toBe('recalling');
    expect(await pick()).toMatchObject({ seq, view, events: [{ type: 'rejected' }] });
  });

  it('restarts once for an id, with a higher seq, and keeps late copies out', async () => {
    const { host, time } = setUp(log);
    const { seq } = await host.send('k', add(1), { id: 'a' });
    time.now += 500;
    expect(await host.restart('k', { id: 'r' })).toMatchObject({ seq: seq + 1, now: 0, view: [] });
    expect(await host.send('k', add(1), { id: 'a' })).toMatchObject({ view: [], events: [] });
    await host.send('k', add(2));
    expect((await host.restart('k', { id: 'r' })).view).toEqual([2]);
    expect((await host.restart('k')).view).toEqual([]);
  });

  it('draws a seed for each game, or asks for one', async () => {
    const seeded = { ...log, start: (seed) => [seed] };
    const host = createHost(seeded, { store: memoryStore() });
    expect((await host.open('k')).view).not.toEqual((await host.restart('k')).view);
    const own = createHost(seeded, { store: memoryStore(), seed: (key) => `${key}!` });
    expect((await own.open('k')).view).toEqual(['k!']);
  });

  it('has every game draw cryptographically, whichever way it names its streams', async () => {
    const streams = (seed) => [seed, `${seed}/round/1`, `deal/${seed}`];
    const drawing = {
      ...log,
      start: (seed) => streams(seed).map((name) => [name, seededRng(name)()]),
    };
    const { view } = await createHost(drawing, { store: memoryStore() }).open('k');
    expect(view).toEqual(view.map(([name]) => [name, secureRng(name)()]));
    expect(seededRng('abc')()).not.toBe(secureRng('abc')());
  });

  it('is a transport for the remote client', async () => {
    const { host } = setUp();
    const transport = { open: () => host.open('k'), send: (a, id) => host.send('k', a, { id }) };
    const remote = createRemote(transport, await transport.open());
    for (const letter of 'sol') remote.send(guess(letter));
    await expect.poll(() => remote.result.cleared).toBe(1);
    remote.close();
  });

  it('refuses bad input before it touches the store', async () => {
    const { host, store } = setUp();
    await expect(host.send('k', { type: 'tick' })).rejects.toThrow('action.type');
    await expect(host.open(7)).rejects.toThrow('key: expected a string');
    await expect(host.send('k', guess('a'), { id: 7 })).rejects.toThrow('options.id');
    expect(store.reads).toBe(0);
    expect(() => createHost(sol, {})).toThrow('options.store');
  });

  it('opens a game of format 1', async () => {
    const { entries, now, update } = stored('hosted-1');
    const host = createHost(GAMES.hangman, { store: watchedStore(entries), now: () => now });
    expect(await host.send('ana', guess('o'), { id: 'second' })).toMatchObject(update);
  });
});

describe('a host of matches', () => {
  const move = (letter) => ({ type: 'move', action: guess(letter) });

  async function begun(players, game = match(sol, { limitMs: 5000, maxPlayers: 40 })) {
    const { host, time } = setUp(game);
    const seats = players.map((player) => host.seat('room', player));
    for (const type of ['join', 'ready']) for (const seat of seats) await seat.send({ type });
    time.now += 3000;
    return { host, time, seats };
  }

  it('gives each seat its own board and events, and ends by time alone', async () => {
    const { host, time, seats } = await begun(['ana', 'bea']);
    const [ana, bea] = seats;
    const moved = await ana.send(move('s'));
    expect(moved).toMatchObject({
      view: { player: 'ana', board: { slots: ['s', null, null] } },
      events: [{ type: 'started' }, { type: 'private', event: { type: 'hit' } }],
    });
    expect((await bea.open()).view.board.slots).toEqual([null, null, null]);
    time.now += moved.dueAt - moved.now;
    expect(await host.open('room')).toMatchObject({ result: { over: true }, dueAt: null });
  });

  it("tells no caller of a rival's board or deadlines, even with the state for its view", async () => {
    const race = match(hangman({ themes: [{ id: 'a', name: 'A', words: ['sol'] }] }));
    const { host, time, seats } = await begun(['ana', 'bea'], { ...race, view: (state) => state });
    await seats[0].send(move('s'));
    time.now += 10_000;
    const heard = await seats[1].open();
    expect(heard.events).toMatchObject([{ type: 'private', player: 'bea' }]);
    await seats[0].send({ type: 'move', action: { type: 'give-up' } });
    const stranger = host.seat('room', 'eva');
    const answers = [heard, await seats[0].open(), await stranger.open()];
    time.now += 60_000;
    answers.push(await host.open('room'));
    expect(answers.at(-1).events.map(({ type }) => type)).toEqual(['out', 'over']);
    expect(JSON.stringify(answers)).not.toMatch(/"sol"|"abc"/);
  });

  it('believes no `player` in an action', async () => {
    const { host, seats } = await begun(['ana', 'bea']);
    await seats[0].send({ type: 'leave', player: 'bea' });
    await expect(host.send('room', { type: 'leave', player: 'bea' })).rejects.toThrow('host.seat');
    expect((await host.open('room')).view.players.map(({ left }) => left)).toEqual([true, false]);
    expect(() => host.seat('room', undefined)).toThrow('player: expected a string');
  });

  it('counts an id once after 39 rivals have made 26 moves each, and apart from theirs', async () => {
    const game = match({ ...log, concealedView: log.view }, { maxPlayers: 40 });
    const { seats } = await begun(
      Array.from({ length: 40 }, (_, n) => `p${n}`),
      game,
    );
    const send = (seat, n) => seat.send({ type: 'move', action: add(n) }, `${n}`);
    const { events } = await send(seats[0], 0);
    for (let n = 0; n < 26; n++) for (const seat of seats.slice(1)) await send(seat, n);
    expect(await send(seats[0], 0)).toMatchObject({ view: { board: [0] }, events });
    expect((await seats[1].open()).view.board).toHaveLength(26);
  });

  it('has seats that are transports, which refuse a malformed move at once', async () => {
    const { seats } = await begun(['ana', 'bea']);
    const remote = createRemote(seats[0], await seats[0].open());
    onTestFinished(remote.close);
    for (const action of [{ type: 'fly' }, move('s')]) remote.send(action);
    await expect.poll(() => remote.view.board.slots).toEqual(['s', null, null]);
  });

  it('opens format 1, with the ids that its players had used', async () => {
    const { entries, now, lastId, lastEvents, seats, alone } = stored('hosted-match-1');
    const options = { store: watchedStore(entries), now: () => now };
    const host = createHost(HOSTED.room, options);
    expect((await host.seat('room', 'ana').open()).view).toMatchObject(seats.ana);
    expect(await host.seat('room', 'bea').send(move('x'), lastId)).toMatchObject({
      view: seats.bea,
      events: lastEvents,
    });
    const again = { type: 'guess', word: 'salsa' };
    expect(await createHost(HOSTED.ana, options).send('ana', again, { id: 'first' })).toMatchObject(
      alone,
    );
  });
});

describe('a host, when its store', () => {
  it.each([
    ['half a text', (text) => text.slice(0, 50), 'invalid-save', 'store[k].text: expected JSON'],
    ['an empty text', () => '', 'invalid-save', 'expected JSON'],
    ['null', () => 'null', 'invalid-save', 'expected an object'],
    ['a bad state', (text) => text.replace('"at":0', '"at":-1'), 'invalid-save', '[k].state.at'],
    ['another game', (text) => text.replace('hangman', 'memory'), 'invalid-save', '[k].game'],
    ['a later format', (text) => text.replace('"format":1', '"format":2'), 'newer-format', '[k]'],
  ])('holds %s, says so and leaves it', async (_, damage, code, message) => {
    const good = setUp();
    await good.host.open('k');
    const { host, store } = setUp(sol, watchedStore({ k: damage(good.store.texts.k) }));
    for (const call of [host.open, host.restart, (key) => host.send(key, guess('a'))])
      await expect(call('k')).rejects.toMatchObject({
        code,
        message: expect.stringContaining(message),
      });
    expect(store.writes).toBe(0);
  });

  it('throws after a write has landed, answers with that move', async () => {
    const store = memoryStore();
    const write = (...given) => store.write(...given).then(() => Promise.reject(Error('cut')));
    const host = createHost(log, { store: { ...store, write } });
    expect(await host.send('k', add(1))).toMatchObject({ view: [1], events: [add(1)] });
  });

  it('is down, refuses every write or reads nonsense, gives up with the cause', async () => {
    const open = (part) => createHost(log, { store: { ...memoryStore(), ...part } }).open('k');
    await expect(open({ write: () => Promise.reject(Error('full')) })).rejects.toThrow('full');
    await expect(open({ write: async () => false })).rejects.toMatchObject({
      code: 'store-conflict',
    });
    await expect(open({ read: async () => 'a' })).rejects.toMatchObject({ code: 'store-broken' });
  });

  it('gets 150 moves at once from one host, takes them in order in a few writes', async () => {
    const { host, store } = setUp(log);
    const moves = Array.from({ length: 150 }, (_, n) => n);
    const updates = await Promise.all(moves.map((n) => host.send('k', add(n))));
    expect(updates.map(({ view }) => view)).toEqual(moves.map((n) => moves.slice(0, n + 1)));
    expect([(await host.open('k')).view, store.writes]).toEqual([moves, 5]);
  });

  it('gets 150 moves at once from a host each, takes them in order with a write each', async () => {
    const { host, store } = setUp(log);
    const moves = Array.from({ length: 150 }, (_, n) => n);
    await Promise.all(moves.map((n) => setUp(log, store).host.send('k', add(n))));
    expect([(await host.open('k')).view, store.writes]).toEqual([moves, 150]);
  });

  it.each(['read', 'write'])(
    'is silent in %s, fails all who wait after five seconds',
    async (call) => {
      vi.useFakeTimers();
      onTestFinished(() => vi.useRealTimers());
      const real = memoryStore();
      const store = { ...real, [call]: () => new Promise(() => {}) };
      const host = createHost(log, { store });
      const codes = [];
      for (const n of [1, 2, 3]) host.send('k', add(n)).catch(({ code }) => codes.push(code));
      await vi.advanceTimersByTimeAsync(4999);
      expect(codes).toEqual([]);
      await vi.advanceTimersByTimeAsync(1);
      expect(codes).toEqual(Array(3).fill('store-timeout'));
      Object.assign(store, real);
      expect((await host.send('k', add(4))).view).toEqual([4]);
    },
  );

  it('fails, races and repeats, loses no acknowledged move and applies none twice', async () => {
    const hosts = fc.array(fc.nat(1), { minLength: 1, maxLength: 3 });
    const moves = fc.array(fc.record({ hosts, hasId: fc.boolean() }), { minLength: 2 });
    const seen = { acknowledged: 0, failed: 0 };
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), faults(), moves, async (scheduler, planned, sent) => {
        const real = memoryStore();
        const store = faultyStore(real, scheduler, planned);
        const two = [createHost(log, { store }), createHost(log, { store: { ...store } })];
        const calls = sent.flatMap(({ hosts, hasId }, n) =>
          hosts.slice(0, hasId ? 3 : 1).map((index) =>
            two[index].send('k', add(n), hasId ? { id: `m${n}` } : {}).then(
              (update) => ({ n, update }),
              (error) => ({ n, error }),
            ),
          ),
        );
        const outcomes = await scheduler.waitFor(Promise.all(calls));
        await scheduler.waitIdle();

        const { view: applied } = await createHost(log, { store: real }).open('k');
        expect(applied).toEqual([...new Set(applied)]);
        for (const { n, update, error } of outcomes) {
          seen[error ? 'failed' : 'acknowledged']++;
          if (error) expect(error.message).toBe('store down');
          if (error) continue;
          expect(update.view).toContain(n);
          expect(update.view).toEqual(applied.slice(0, update.view.length));
          expect([update.events, update.seq]).toEqual([[add(n)], update.view.length + 1]);
        }
      }),
      { numRuns: 5 * fc.readConfigureGlobal().numRuns },
    );
    expect(Math.min(seen.acknowledged, seen.failed)).toBeGreaterThan(20);
  });
});

it("secureRng draws what Node's HMAC does", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 100, size: 'max' }), (seed) => {
      const next = secureRng(seed);
      for (let draw = 0; draw < 12; draw++) {
        const bytes = createHmac('sha256', seed).update(String(draw)).digest();
        expect(next()).toBe(bytes.readUIntBE(0, 6) / 2 ** 48);
      }
    }),
  );
});
