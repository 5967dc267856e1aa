import { describe, expect, it } from 'vitest';
import { manualClock, RecreoError } from '../index.js';
import { boardOf, createRemote } from './index.js';
import { LatestUpdate } from './latest-update.js';
import { settled, setUp } from './line.fixture.js';

const never = () => new Promise(() => {});
const transport = { open: never, send: never };
const FIRST = { seq: 0, now: 0, events: [] };

it.each([
  [[{}, FIRST], 'invalid-argument', 'transport.open'],
  [[transport, {}], 'invalid-argument', 'first.seq'],
  [[transport, FIRST, { clock: {} }], 'invalid-options', 'options.clock.now'],
])('names the argument that is wrong: %#', (given, code, field) => {
  expect(() => createRemote(...given)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(field) }),
  );
});

it('goes offline with the cause of a wrong answer, or of none', async () => {
  const clock = manualClock();
  const remote = (send) => createRemote({ open: never, send }, FIRST, { clock, timeoutMs: 50 });
  const [wrong, silent] = [remote(async () => ({})), remote(never)];
  for (const each of [wrong, silent]) each.send('a');
  await settled();
  clock.advance(50);
  expect([wrong.error.code, silent.error.message]).toEqual([
    'invalid-argument',
    'No answer in 50 ms.',
  ]);
  expect(wrong.error.message).toMatch(/^answer\.seq/);
});

it('drops a malformed move at once', async () => {
  const { remote, next } = setUp({ isRefusal: undefined });
  remote.send('a');
  await next('fail', new RecreoError('invalid-action', 'no'));
  expect([remote.status, remote.pending]).toEqual(['refused', []]);
});

it('tells of a status only when it or its cause has changed', async () => {
  const { remote, next, statuses, heard } = setUp();
  remote.send('a');
  await next('answer');
  for (const cause of ['cut', 'cut', 'down', 'no']) {
    remote.refresh();
    await next('fail', cause);
  }
  expect([statuses, heard]).toEqual([['offline', 'offline', 'refused'], ['took a']]);
});

it('heeds only the last of two requests to catch up', async () => {
  const { remote, next, standing, statuses } = setUp();
  for (let count = 0; count < 3; count++) remote.refresh();
  await next('fail', 'cut');
  await next('resolve', { ...standing(), seq: 1, view: 'stale' });
  expect([statuses, remote.view]).toEqual([[], []]);
});

it('stays offline at pushed news, and keeps the events of every catch-up for the waiting move', async () => {
  const { remote, next, standing, clock, heard } = setUp();
  remote.send('a');
  for (const news of ['one', 'two']) {
    await next('fail', 'cut');
    remote.receive(standing());
    expect(remote.status).toBe('offline');
    clock.advance(5000);
    await next('resolve', standing([news]));
  }
  await next('answer');
  expect(heard).toEqual(['one', 'two', 'took a']);
});

it('asks again when a deadline is due, counted from now', () => {
  const { remote, standing, clock, waiting } = setUp();
  clock.advance(1000);
  remote.receive({ ...standing(), dueAt: 1500 });
  clock.advance(500);
  expect(waiting()).toEqual(['open']);
});

it('does nothing once it is closed', async () => {
  const { remote, next, standing, waiting } = setUp();
  remote.send('a');
  remote.close();
  await next('answer');
  remote.receive({ ...standing(), seq: 9, view: 'late' });
  remote.send('b');
  remote.refresh();
  expect([remote.view, remote.pending, waiting()]).toEqual([[], ['a'], []]);
});

it.each([
  [{ seq: 5, now: 900 }, 1100],
  [{ seq: 6, now: 1000 }, 1100],
  [{ seq: 6, now: 1200 }, 1200],
  [{ seq: 6, now: 900 }, 900],
  [{ seq: 4, now: 2000 }, 1100],
])("takes the game's time from %j only if it is later, or the game is new", (update, now) => {
  const clock = manualClock();
  clock.advance(300);
  const latest = new LatestUpdate({ seq: 5, now: 1000, view: 1, result: 'old' }, clock);
  clock.advance(100);
  latest.take({ ...update, view: 1, result: 'new' });
  expect([latest.now(), latest.update.result]).toEqual([now, update.seq > 5 ? 'new' : 'old']);
});

describe("a seat's board", () => {
  const players = [
    { id: 'ana', result: 'hers' },
    { id: 'eva', result: 'own' },
  ];
  const view = { board: {}, players, player: 'eva' };

  it('has its own result, and is paused with its seat', () => {
    expect(boardOf({ view })).toMatchObject({ result: 'own', paused: false, pending: [] });
    expect(boardOf({ view, paused: true }).paused).toBe(true);
    expect(() => boardOf({ view: { board: null } })).toThrow(
      expect.objectContaining({
        code: 'invalid-argument',
        message: expect.stringMatching(/^seat\.view\.phase/),
      }),
    );
  });

  it('hears no refusal that belongs to the waiting room', () => {
    const lobby = [
      'match-full',
      'already-started',
      'no-change',
      'locked',
      'removed',
      'not-allowed',
    ];
    const events = [...lobby, 'already-out', 'refused'].map((reason) => ({
      type: 'rejected',
      reason,
    }));
    let heard;
    boardOf({ view, subscribe: (listener) => listener(view, events) }).subscribe(
      (_, told) => (heard = told),
    );
    expect(heard).toEqual(['game-over', 'refused'].map((reason) => ({ type: 'rejected', reason })));
  });
});
