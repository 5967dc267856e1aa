import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSession, localSeat, manualClock, match, wordle } from '../index.js';
import { boardOf, createRemote } from './index.js';
import { settled, setUp } from './line.fixture.js';

test('sends one move at a time, and keeps each pending until its answer', async () => {
  const { remote, next, waiting, heard } = setUp();
  remote.send('a');
  remote.send('b');
  expect([waiting(), remote.pending]).toEqual([['a'], ['a', 'b']]);
  await next('answer');
  expect([waiting(), remote.pending, remote.view]).toEqual([['b'], ['b'], ['a']]);
  await next('answer');
  expect([remote.pending, heard]).toEqual([[], ['took a', 'took b']]);
});

test('does not wait for answers on a transport that keeps order', () => {
  const { remote, waiting } = setUp({ keepsOrder: true });
  remote.send('a');
  remote.send('b');
  expect(waiting()).toEqual(['a', 'b']);
});

test('shows a move whose answer was lost only together with its events', async () => {
  const { remote, clock, requests, next, heard, statuses } = setUp();
  remote.send('a');
  requests[0].serve();
  await next('fail', 'cut');
  expect([remote.status, remote.error]).toEqual(['offline', 'cut']);
  clock.advance(500);
  await next('answer');
  expect([remote.view, remote.pending, remote.status]).toEqual([[], ['a'], 'offline']);
  await next('answer');
  expect([remote.view, heard, statuses]).toEqual([['a'], ['took a'], ['offline', 'online']]);
});

test('waits twice as long after each failure, up to ten seconds, or as long as it is told', async () => {
  const { remote, clock, next, waiting } = setUp({ retryMs: (error) => error.ms });
  remote.send('a');
  for (const [error, ms] of [500, 1000, 2000, 4000, 8000, 10_000, 10_000]
    .map((ms) => [{}, ms])
    .concat([[{ ms: 42 }, 42]])) {
    await next('fail', error);
    clock.advance(ms - 1);
    expect(waiting()).toEqual([]);
    clock.advance(1);
    expect(waiting()).toEqual(['open']);
  }
});

test('goes offline after a silence, and still takes the late answer, once', async () => {
  const { remote, clock, requests, next, heard } = setUp();
  remote.send('a');
  const [late] = requests.splice(0);
  clock.advance(15_000);
  expect(remote.status).toBe('offline');
  clock.advance(500);
  await next('answer');
  late.answer();
  await next('answer');
  expect([remote.view, heard, remote.status]).toEqual([['a'], ['took a'], 'online']);
});

test('rejects a refused move, and goes on with the next', async () => {
  const { remote, next, heard, statuses } = setUp();
  remote.send('a');
  remote.send('b');
  await next('fail', 'no');
  await next('answer');
  expect(heard).toEqual([{ type: 'rejected', reason: 'refused' }, 'took b']);
  expect([remote.view, statuses]).toEqual([['b'], ['refused', 'online']]);
});

test('with no `isRefusal`, drops a move that fails five times on a server that answers', async () => {
  const { remote, clock, next, waiting, heard } = setUp({ isRefusal: undefined });
  remote.send('bad');
  remote.send('b');
  for (let tries = 1; tries < 5; tries++) {
    // An error, a body that is no update, or silence. Time offline counts for nothing.
    if (tries === 1) await next('resolve', { error: 'no' });
    else await next('fail', 'no');
    for (const how of [...Array(6).fill('fail'), 'answer']) {
      clock.advance(10_000);
      await next(how);
    }
    expect(waiting()).toEqual(['bad']);
  }
  clock.advance(15_000);
  expect([remote.status, remote.pending, waiting()]).toEqual(['refused', ['b'], ['bad', 'b']]);
  expect(heard).toEqual([{ type: 'rejected', reason: 'refused' }]);
});

test('stops asking for a game that is refused, until there is another move', async () => {
  const { remote, clock, next, waiting, heard } = setUp();
  remote.refresh();
  remote.send('a');
  await next('fail', 'no');
  clock.advance(60_000);
  expect([waiting(), remote.pending, remote.status]).toEqual([[], [], 'refused']);
  expect(heard).toEqual([{ type: 'rejected', reason: 'refused' }]);
  remote.send('b');
  await next('answer');
  await next('answer');
  expect(remote.view).toEqual(['b']);
});

test('keeps the newest view, with its identity, and the best guess of the time', () => {
  const { remote, clock, standing } = setUp();
  const update = (seq, now) => remote.receive({ ...standing(), seq, now, view: [seq] });
  update(2, 900);
  const { view } = remote;
  clock.advance(100);
  update(1, 500);
  update(2, 950);
  expect(remote.view).toBe(view);
  expect([view, remote.now()]).toEqual([[2], 1000]);
  update(3, 0);
  expect(remote.now()).toBe(0);
});

test('starts its time again with a game that was restarted before any move', () => {
  const { remote, clock, standing } = setUp();
  clock.advance(50_000);
  remote.receive({ ...standing(), seq: 1, now: 0 });
  expect(remote.now()).toBe(0);
});

test('shows a view that the server has corrected without a move', () => {
  const { remote, standing } = setUp();
  remote.receive({ ...standing(), view: ['note'] });
  expect(remote.view).toEqual(['note']);
});

test.each([[{ code: 'unavailable' }], [undefined]])('takes %o for a failure', async (body) => {
  const { remote, clock, next, heard } = setUp();
  remote.send('a');
  await next('resolve', body);
  expect([remote.status, remote.pending]).toEqual(['offline', ['a']]);
  clock.advance(500);
  await next('answer');
  await next('answer');
  expect([remote.status, remote.view, heard]).toEqual(['online', ['a'], ['took a']]);
});

test('asks again when a deadline is due', () => {
  const { remote, clock, standing, waiting } = setUp();
  remote.receive({ ...standing(), dueAt: 3000 });
  clock.advance(2999);
  expect(waiting()).toEqual([]);
  clock.advance(1);
  expect(waiting()).toEqual(['open']);
});

test('asks and tells nothing once it is closed', async () => {
  const { remote, clock, next, waiting, heard, statuses } = setUp();
  remote.send('a');
  remote.send('b');
  remote.close();
  await next('answer');
  remote.send('c');
  remote.refresh();
  clock.advance(60_000);
  expect([waiting(), heard, statuses]).toEqual([[], [], []]);
});

test('names what is missing', () => {
  expect(() => createRemote({ open() {} }, {})).toThrow('transport.send: expected a function');
  expect(() => createRemote({ open() {}, send() {} }, Promise.resolve())).toThrow('first.seq');
});

test('applies and tells every move once and in order, whatever the line does', async () => {
  const fate = fc.constantFrom('send', 'answer', 'lose', 'lose-answer', 'wait', 'refresh');
  const steps = fc.array(fc.tuple(fate, fc.nat()), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(steps, async (fates) => {
      const { remote, clock, requests, heard, standing, next } = setUp();
      const sent = [];
      for (const [what, pick] of fates) {
        if (what === 'send') remote.send(sent[sent.push(`m${sent.length}`) - 1]);
        else if (what === 'wait') clock.advance(pick % 20_000);
        else if (what === 'refresh') remote.refresh();
        else if (requests.length > 0) {
          const [request] = requests.splice(pick % requests.length, 1);
          if (what === 'lose-answer') request.serve();
          if (what === 'answer') request.answer();
          else request.fail('cut');
        }
        await settled();
      }
      clock.advance(10_000);
      for (let round = 0; round < 3; round++) {
        while (requests.length > 0) await next('answer');
        clock.advance(10_000);
      }
      expect([standing().view, remote.view]).toEqual([sent, sent]);
      expect(heard).toEqual(sent.map((move) => `took ${move}`));
      expect([remote.pending, remote.status]).toEqual([[], 'online']);
    }),
    { seed: 16, numRuns: 300 },
  );
});

describe('boardOf', () => {
  function seated() {
    const clock = manualClock();
    const words = { answers: ['perro'], guesses: ['gatos'] };
    const race = match(wordle({ words }));
    const session = createSession(race, { clock, seed: 's' });
    const seats = ['ana', 'bea'].map((player) => localSeat(race, session, player));
    for (const type of ['join', 'ready']) seats.forEach((seat) => seat.send({ type }));
    return { clock, seats };
  }

  test('is refused before play', () => {
    expect(() => boardOf(seated().seats[0])).toThrow('expected play to have begun');
  });

  test('has its own time, events and result, while the match goes on', () => {
    const { clock, seats } = seated();
    clock.advance(3200);
    const board = boardOf(seats[0]);
    const heard = [];
    board.subscribe((_, events) => heard.push(...events.map((e) => e.reason ?? e.type)));
    seats[1].send({ type: 'move', action: { type: 'guess', word: 'gatos' } });
    seats[0].send({ type: 'join' });
    board.send({ type: 'guess', word: 'perro' });
    board.send({ type: 'guess', word: 'gatos' });
    expect(heard).toEqual(['guessed', 'won', 'game-over']);
    expect([board.now(), board.view.rows.length]).toEqual([200, 1]);
    expect([board.result.over, seats[0].result.over]).toEqual([true, false]);
  });

  test('lists the pending moves of a remote seat', () => {
    const { clock, seats } = seated();
    clock.advance(3000);
    const { view, result } = seats[0];
    const never = () => new Promise(() => {});
    const first = { seq: 1, now: 3000, view, result, events: [] };
    const seat = createRemote({ open: never, send: never }, first, { clock });
    const move = { type: 'guess', word: 'perro' };
    boardOf(seat).send(move);
    seat.send({ type: 'leave' });
    expect(boardOf(seat).pending).toEqual([move]);
  });
});
