import { describe, expect, it } from 'vitest';
import { answerOn, device, newspaper, noonOf } from '../server/paper.fixture.js';
import { watchedStore } from '../stores/stores.fixture.js';
import { inBatches } from './shelves.js';
import { Totals } from './totals.js';

const keysOf = ({ store }, pattern) => Object.keys(store.texts).filter((key) => pattern.test(key));
const recordOf = ({ store }, key) => JSON.parse(store.texts[`wordle:${key}`]);
const OWN = /:(player|guest|game):/;

async function logIn(paper, ...days) {
  const reader = device(paper);
  await reader.open();
  for (const day of days) await reader.play(day, answerOn(day));
  reader.user = 'ana';
  await reader.open();
  return reader;
}

describe("a player's record", () => {
  it('holds the latest day, and files each earlier one under a key of its own', async () => {
    const paper = newspaper();
    const ana = device(paper, 'ana');
    for (const day of [298, 299, 300]) await ana.play(day, answerOn(day));
    expect(recordOf(paper, 'player:ana').games.map(({ puzzle }) => puzzle)).toEqual([300]);
    const [key, ...others] = keysOf(paper, /:game:/);
    expect([key, others.length]).toEqual([expect.stringContaining(':game:298:'), 1]);

    await paper.store.delete(key, (await paper.store.read(key)).version);
    expect((await ana.open(298)).code).toBe('damaged');
    expect(paper.errors).toMatchObject([
      { code: 'invalid-save', message: `store[${key}] is missing.` },
    ]);
  });

  it('goes with all that its guests brought, and with no other player', async () => {
    const paper = newspaper();
    await device(paper, 'eva').play(300, 'salsa');
    await logIn(paper, 296, 297);
    await logIn(paper, 298);
    await logIn(paper);
    await paper.handler.puzzles.player('ana').erase();
    await paper.handler.puzzles.player('nobody').erase();
    expect(keysOf(paper, OWN)).toEqual(['wordle:player:eva']);
  });

  it('is erased to the end by the next call, if a crash left it half erased', async () => {
    const paper = newspaper();
    const ana = await logIn(paper, 299, 300);
    const { text, version } = await paper.store.read('wordle:player:ana');
    await paper.store.write(
      'wordle:player:ana',
      JSON.stringify({ ...JSON.parse(text), isErasing: true }),
      version,
    );
    expect((await ana.open()).statistics.daily.played).toBe(0);
    expect(keysOf(paper, OWN)).toEqual([]);
  });

  it('remembers its last 20 guests, and deletes the others', async () => {
    const paper = newspaper();
    for (let count = 0; count < 22; count++) await logIn(paper, 300 - count);
    const { guestKeys, guests, daily } = recordOf(paper, 'player:ana');
    expect([guestKeys.length, guests.length, daily.won]).toEqual([20, 20, 22]);
    expect(keysOf(paper, /:guest:/).sort()).toEqual(guestKeys.map((key) => `wordle:${key}`).sort());
  });

  it("takes a guest once, and empties the guest's own record", async () => {
    const paper = newspaper();
    const reader = device(paper);
    await reader.play(300, answerOn(300));
    const { cookie } = reader;
    const visit = async (user) => {
      const { statistics } = await Object.assign(reader, { user, cookie }).open();
      return statistics.daily.played;
    };
    expect([await visit('ana'), await visit('ana'), await visit('eva')]).toEqual([1, 1, 0]);
    expect(recordOf(paper, `guest:${cookie.split('=')[1]}`)).toMatchObject({
      seq: 0,
      games: [],
      takenBy: 'player:ana',
    });
    expect(keysOf(paper, /player:eva/)).toEqual([]);
  });
});

it('an update says how the game and its puzzle stand', async () => {
  const paper = newspaper();
  const ana = device(paper, 'ana');
  expect(await ana.open()).toMatchObject({
    isBegun: false,
    waits: false,
    events: [],
    modes: ['normal', 'hard', 'ultra'],
  });
  await ana.guess(300, 'salsa');
  paper.time += 5000;
  expect(await ana.open()).toMatchObject({ isBegun: true, waits: false, now: 5000 });
  const { shared } = await ana.guess(300, answerOn(300));
  paper.time = noonOf(301);
  expect([shared.headline, (await ana.open(300)).now]).toEqual(['2/6', 5000]);
  expect(paper.handler.puzzles.days().today).toBe(301);
});

it('reads 16 keys at a time', async () => {
  let [underWay, most] = [0, 0];
  const items = [...Array(40).keys()];
  const done = await inBatches(items, async (item) => {
    most = Math.max(most, ++underWay);
    await null;
    underWay--;
    return item;
  });
  expect([done, most]).toEqual([items, 16]);
});

describe('totals', () => {
  const won = (by) => ({ puzzle: 1, outcome: 'won', grade: 3, begunBy: by, finishedBy: by });

  it('share a write among the counts that wait, and read 16 keys', async () => {
    const store = watchedStore();
    const totals = new Totals(store, 'a');
    await Promise.all([...'xyz'].map((by) => totals.count(won(by), by)));
    store.reads = 0;
    expect(await totals.on(1)).toEqual({ started: 3, finished: 3, won: 3, grades: { 3: 3 } });
    expect([store.writes, store.reads]).toEqual([1, 16]);
  });

  it('take each game back once, and none that was never counted', async () => {
    const totals = new Totals(watchedStore(), 'a');
    for (const by of 'xyz') await totals.count(won(by), by);
    for (const by of ['x', 'x', 'y', undefined]) await totals.takeBack('guest', won(by));
    expect(await totals.on(1)).toEqual({ started: 1, finished: 1, won: 1, grades: { 3: 1 } });
    await totals.takeBack('guest', won('z'));
    expect((await totals.on(1)).grades).toEqual({});
  });

  it('remember 32 writes of a key', async () => {
    const store = watchedStore();
    const totals = new Totals(store, 'a');
    for (let by = 1; by <= 34; by++) await totals.takeBack('guest', won(by));
    expect(Object.values(store.texts).map((text) => JSON.parse(text).ids.length)).toEqual([32]);
  });
});
