import { afterEach, describe, expect, it, vi } from 'vitest';
import { manualClock } from '../index.js';
import { device } from '../local/device.fixture.js';
import { connectPuzzles } from '../remote/index.js';
import { openPuzzle } from './open-puzzle.js';
import { RefusalError } from './refusal.js';
import { WaitingMoves } from './waiting.js';

const FIRST = { seq: 1, now: 0, events: [], puzzle: 7, player: 'ana', view: 'first' };
const settled = () => new Promise((resolve) => setImmediate(resolve));

afterEach(() => vi.useRealTimers());

describe('a connection', () => {
  const answering = (body, init) =>
    connectPuzzles('/api', { fetch: async () => new Response(body, init) });

  it.each([
    [404, '<html>', 'bad-request'],
    [200, '<html>', 'bad-request'],
    [400, '{"code":"locked"}', 'bad-request'],
    [400, '{"message":"No"}', 'bad-request'],
    [408, '', 'unavailable'],
    [429, '', 'unavailable'],
    [500, '', 'unavailable'],
  ])("takes a stranger's HTTP %i with %j as %s", async (status, body, code) => {
    const message = expect.stringContaining(`"/api" answered HTTP ${status}`);
    await expect(answering(body, { status }).totals(1)).rejects.toMatchObject({
      code,
      message,
      retryMs: undefined,
    });
  });

  it('says when to try again, and passes on a body that is cut', async () => {
    const busy = answering('', { status: 503, headers: { 'retry-after': '2' } });
    await expect(busy.totals(1)).rejects.toMatchObject({ retryMs: 2000 });
    const cut = new ReadableStream({ pull: (stream) => stream.error(new TypeError('cut')) });
    await expect(answering(cut).totals(1)).rejects.toThrow('cut');
  });

  it("adds its query to the address's own, and keeps waiting moves under that address", async () => {
    const { storage, items } = device();
    const asked = [];
    async function fetch(address, { method }) {
      asked.push(address);
      return method === 'GET'
        ? Response.json({ ...FIRST, reviews: ['good'] })
        : new Promise(() => {});
    }
    const player = connectPuzzles('/api?a=1', { fetch, storage });
    const game = await player.open();
    await Promise.all([player.statistics(), player.export()]);
    expect(await game.review()).toEqual(['good']);
    expect(asked).toEqual(
      ['', '&statistics=', '&export=', '&review=7'].map((query) => `/api?a=1${query}`),
    );
    void game.send('move');
    game.close();
    expect([...items.keys()]).toEqual(['recreo:server:/api?a=1:waiting']);
  });

  it.each([
    [[''], 'invalid-argument', 'address: '],
    [['/api', { storage: {} }], 'invalid-options', 'options.storage: expected an object with'],
  ])('names what is wrong in %j', (given, code, message) => {
    expect(() => connectPuzzles(...given)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(message) }),
    );
  });
});

describe('an open puzzle', () => {
  function opened(kept = new WaitingMoves(), first = FIRST) {
    const [requests, refusals] = [[], []];
    const queue = (what) =>
      new Promise((resolve, reject) => requests.push({ what, resolve, reject }));
    const line = { open: () => queue('open'), post: (_, move) => queue(move.action ?? move.mode) };
    const game = openPuzzle(line, kept, first, {
      clock: manualClock(),
      onRefusal: ({ code }, wasMove) => refusals.push([code, wasMove]),
    });
    const next = (how, value) => (requests.shift()[how](value), settled());
    return { game, kept, requests, refusals, next };
  }

  it('lists only real moves as pending, and keeps the newest update', async () => {
    const { game, next } = opened();
    const sent = Promise.all([game.start(), game.chooseMode('hard'), game.send('a')]);
    expect(game.pending).toEqual(['a']);
    for (const [seq, view] of [
      [3, 'new'],
      [3, 'as new'],
      [2, 'old'],
    ])
      await next('resolve', { ...FIRST, seq, view });
    await sent;
    expect([game.latest.view, game.status]).toEqual(['as new', 'online']);
  });

  it('settles each move at its own answer', async () => {
    const { game, next } = opened();
    const done = [];
    for (const move of 'ab') void game.send(move).then(() => done.push(move));
    await next('resolve', FIRST);
    expect(done).toEqual(['a']);
  });

  it("tells of a refusal and of another player's answer, but not of a failure", async () => {
    const { game, next, refusals } = opened();
    void game.send('a');
    await next('resolve', { ...FIRST, player: 'eva' });
    expect([game.status, game.error.message]).toEqual(['refused', 'Someone has logged in or out.']);
    for (const error of [new RefusalError('locked', ''), new Error()]) {
      game.refresh();
      await next('reject', error);
    }
    expect(refusals).toEqual([
      ['other-player', true],
      ['locked', false],
    ]);
  });

  it('when closed, leaves its moves for the next, and takes no more', async () => {
    const { game, kept, requests } = opened();
    const sent = game.send('a');
    expect([kept.stranded('ana'), opened(kept).requests]).toEqual([new Set(), []]);
    game.close();
    await Promise.all([sent, game.send('b')]);
    expect([requests.length, kept.stranded('ana'), kept.stranded('eva')]).toEqual([
      1,
      new Set([7]),
      new Set(),
    ]);
    expect(opened(kept).game.pending).toEqual(['a']);
  });

  it('when left, sends what waits in silence, and then closes', async () => {
    const { game, next, refusals, requests } = opened();
    for (const move of 'ab') void game.send(move);
    game.leave();
    await next('resolve', FIRST);
    await next('reject', new RefusalError('locked', ''));
    const idle = opened();
    idle.game.leave();
    await Promise.all([game.send('c'), idle.game.send('c')]);
    expect([refusals, requests, idle.requests]).toEqual([[], [], []]);
  });

  it('when left, hands its moves to a game that opens meanwhile', () => {
    const { game, kept } = opened();
    void game.send('a');
    game.leave();
    expect(opened(kept).game.pending).toEqual(['a']);
  });

  it('shares a free game with no number', () => {
    const shared = { headline: '2/6', squares: '🟩' };
    expect(opened(undefined, { ...FIRST, puzzle: 'free-1', shared }).game.share()).toBe(
      'Recreo 2/6\n\n🟩',
    );
  });
});

it('keeps the last 200 waiting moves, each once, and none that is damaged', () => {
  const { data, items } = device();
  const move = (id) => ({ id, player: 'ana', puzzle: 7, move: {} });
  items.set(
    'test:waiting',
    JSON.stringify({ format: 1, moves: [move(''), { ...move('x'), move: 1 }] }),
  );
  const ids = () => new WaitingMoves(data()).takeOver('ana', 7).map(({ id }) => id);
  expect(ids()).toEqual([]);
  const kept = new WaitingMoves(data());
  for (const id of [...Array(201).keys(), 200]) kept.add(move(`m${id}`), {});
  expect([ids().length, ids()[0]]).toEqual([200, 'm1']);
  kept.clear();
  expect(items.size).toBe(0);
});
