// Logging in takes several writes. Each test stops it at every one of them in turn.
import { describe, expect, it } from 'vitest';
import { answerOn, device, newspaper } from '../server/paper.fixture.js';
import { personal, watchedStore } from '../stores/stores.fixture.js';

const DAYS = [296, 297, 298, 299, 300];

/** Another process on the same data, whose calls to the store first wait for `before`. */
function processOn(store, before = () => undefined) {
  const calling =
    (name) =>
    async (...given) => {
      await before(name);
      return store[name](...given);
    };
  const own = { read: calling('read'), write: calling('write'), delete: calling('delete') };
  return newspaper({ shared: { store: own } });
}

/** Ana has won day 298. On a phone, a guest has won 296, 297 and 299, lost 298 and begun 300. */
async function beforeLogin() {
  const store = watchedStore();
  const paper = processOn(store);
  await device(paper, 'ana').play(298, answerOn(298));
  const phone = device(paper);
  for (const day of [296, 297]) await phone.play(day, answerOn(day));
  await phone.play(298, 'salsa', '-');
  await phone.play(299, 'salsa', answerOn(299));
  await phone.play(300, 'mundo');
  const phoneAt = (other, user) =>
    Object.assign(device(other, user), { cookie: phone.cookie, player: phone.player });
  return { store, paper, phoneAt };
}

async function recordOf(paper, user) {
  const reader = device(paper, user);
  const rows = [];
  for (const day of DAYS) rows.push((await reader.open(day)).view.rows.length);
  return { rows, daily: (await reader.open()).statistics.daily };
}

const MERGED = {
  rows: [1, 1, 1, 2, 1],
  daily: { played: 4, won: 4, streak: 4, bestStreak: 4, tries: [3, 1] },
};

/** Logs in once for each call that this makes to the store, with `interrupt` in front of that call. */
async function atEachCall(interrupt, check) {
  let place = 0;
  for (let hasStopped = true; hasStopped; place++) {
    const setting = await beforeLogin();
    let calls = 0;
    hasStopped = false;
    const stopping = processOn(setting.store, () => {
      hasStopped ||= calls === place;
      return interrupt(setting, calls++ - place);
    });
    await setting.phoneAt(stopping, 'ana').open();
    if (hasStopped) await check(setting);
  }
  expect(place).toBeGreaterThan(10);
}

async function expectMerged({ paper, store }) {
  expect(await recordOf(paper, 'ana')).toEqual(MERGED);
  expect(await paper.handler.puzzles.totals(298)).toEqual({
    started: 1,
    finished: 1,
    won: 1,
    grades: { 1: 1 },
  });
  const guest = personal(store).find((key) => key.includes(':guest:'));
  expect(store.texts[guest]).not.toContain('mundo');
  await paper.handler.puzzles.player('ana').erase();
  expect(personal(store)).toEqual([]);
}

describe('a process that dies while a guest logs in', () => {
  const dies = (_, since) => (since < 0 ? undefined : Promise.reject(new Error('dead')));

  it('leaves what the next request finishes', () =>
    atEachCall(dies, async (setting) => {
      await setting.phoneAt(setting.paper, 'ana').open();
      await expectMerged(setting);
    }));

  it('gives the games to one account only, if another logs in on that phone next', () =>
    atEachCall(dies, async ({ paper, phoneAt }) => {
      await phoneAt(paper, 'luis').open();
      const records = [await recordOf(paper, 'ana'), await recordOf(paper, 'luis')];
      expect([
        [MERGED.rows, [0, 0, 0, 0, 0]],
        [
          [0, 0, 1, 0, 0],
          [1, 1, 1, 2, 1],
        ],
      ]).toContainEqual(records.map(({ rows }) => rows));
    }));

  it('loses no game if the player logs out instead', () =>
    atEachCall(dies, async ({ paper, phoneAt }) => {
      const { view } = await phoneAt(paper, null).open();
      const { rows } = await recordOf(paper, 'ana');
      expect(view.rows.length + rows.at(-1)).toBe(1);
    }));
});

describe('while a guest logs in, another process', () => {
  const once = (work) => (setting, since) => (since === 0 ? work(setting) : undefined);

  it('that logs them in too counts nothing twice', () =>
    atEachCall(
      once(({ paper, phoneAt }) => phoneAt(paper, 'ana').open()),
      expectMerged,
    ));

  it("keeps the guest's move if it acknowledges it", () =>
    atEachCall(
      once(async (setting) => {
        setting.status = (await setting.phoneAt(setting.paper, null).guess(300, 'libro')).status;
      }),
      async ({ paper, status }) => {
        expect((await recordOf(paper, 'ana')).rows.at(-1)).toBe(status === 200 ? 2 : 1);
      },
    ));

  it("that erases the account leaves all of the guest's games or none, and all can be erased", () =>
    atEachCall(
      once(({ paper }) => paper.handler.puzzles.player('ana').erase()),
      async ({ paper, store, phoneAt }) => {
        await phoneAt(paper, 'ana').open();
        expect([
          [1, 1, 1, 2, 1],
          [0, 0, 0, 0, 0],
        ]).toContainEqual((await recordOf(paper, 'ana')).rows);
        await paper.handler.puzzles.player('ana').erase();
        expect(personal(store)).toEqual([]);
      },
    ));
});

it('keeps the records of the last twenty guests of an account, and the games of all', async () => {
  const paper = newspaper();
  for (let day = 276; day <= 300; day++) {
    const phone = device(paper);
    await phone.play(day, answerOn(day));
    phone.user = 'ana';
    await phone.open();
  }
  expect(personal(paper.store).filter((key) => key.includes(':guest:'))).toHaveLength(20);
  expect((await device(paper, 'ana').open()).statistics.daily).toMatchObject({
    played: 25,
    streak: 25,
  });
});

it.each([
  ["today's loss, if there is no streak to end", [], 300, 'lost'],
  ["a past day's loss, beside a streak", [299], 297, 'lost'],
  ["nothing of today's loss, beside a streak", [299], 300, 'new'],
])('an account takes %s', async (_, wins, lost, state) => {
  const paper = newspaper();
  for (const day of wins) await device(paper, 'ana').play(day, answerOn(day));
  const phone = device(paper);
  await phone.play(lost, '-');
  await phone.play(290, 'salsa');
  await phone.play(291, 'salsa');
  phone.user = 'ana';
  await phone.open();
  expect(await phone.states(lost, lost)).toEqual([state]);
  // The guest's filed copy of a day that was left out must not stand in for the account's own.
  await phone.play(lost, 'mundo');
  for (const day of [292, 293]) await phone.play(day, 'salsa');
  expect((await phone.open(lost)).view.rows).toHaveLength(state === 'new' ? 1 : 0);
});

it('leaves nothing of a player who is erased at any point of a move that files a game', async () => {
  let place = 0;
  for (let hasStopped = true; hasStopped; place++) {
    const store = watchedStore();
    const paper = processOn(store);
    const erase = () => paper.handler.puzzles.player('ana').erase();
    const { player } = await device(paper, 'ana').play(299, 'salsa');
    let calls = 0;
    const stopping = processOn(store, () => (calls++ === place ? erase() : undefined));
    await Object.assign(device(stopping, 'ana'), { player }).guess(300, 'mundo');
    hasStopped = calls > place;
    expect(JSON.stringify(store.texts).includes('salsa')).toBe(!hasStopped);
  }
  expect(place).toBeGreaterThan(3);
});
