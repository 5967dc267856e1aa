import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { summarize } from '../index.js';
import { createSolver } from '../solver/index.js';
import { faults, faultyStore, watchedStore } from '../stores/stores.fixture.js';
import { answerOn, device, newspaper, noonOf, WORDS } from './paper.fixture.js';

const LONG = { size: 'max' };
const SHARED_KEY = /^wordle:(schedule|totals:\d+:\d+)$/;

/** What the library's own statistics make of the boards that a player can open. */
async function boardsOf(player, from, today) {
  const boards = new Map();
  for (let day = from; day <= today; day++) boards.set(day, (await player.open(day)).view);
  const records = [...boards]
    .filter(([, { phase }]) => phase !== 'playing')
    .map(([puzzle, { phase, rows }]) => ({ puzzle, won: phase === 'won', tries: rows.length }));
  return { boards, daily: summarize({ format: 1, records }, 'daily', today) };
}

it('has the totals and streaks of `summarize`, in whatever order days are played', async () => {
  const turn = fc.record({
    age: fc.oneof(fc.nat(1), fc.nat(20)),
    waits: fc.constantFrom(0, 0, 0, 1, 1, 2),
    words: fc.constantFrom(['!'], ['!'], ['salsa', '!'], ['mundo'], ['-']),
    isGuest: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { maxLength: 60, ...LONG }), async (turns) => {
      const paper = newspaper();
      const [ana, guest] = [device(paper, 'ana'), device(paper)];
      let today = 40;
      for (const { age, waits, words, isGuest } of turns) {
        paper.time = noonOf((today += waits));
        const day = today - age;
        await (isGuest ? guest : ana).play(day, ...words.map((w) => w.replace('!', answerOn(day))));
      }
      paper.time = noonOf(today);
      for (const user of [null, 'ana']) {
        guest.user = user;
        const { statistics } = await guest.open();
        expect(statistics.daily).toEqual((await boardsOf(guest, 20, today)).daily);
      }
    }),
  );
});

it('loses no acknowledged move and counts each game once, as writes fail, race and repeat', async () => {
  const move = fc.record({
    day: fc.integer({ min: 284, max: 300 }),
    word: fc.constantFrom('!', '!', '-', 'salsa', 'mundo'),
    by: fc.constantFrom('ana', 'ana', 'guest', 'ana', 'logging in'),
    copies: fc.integer({ min: 1, max: 2 }),
  });
  const moves = fc.array(move, { minLength: 4, maxLength: 16, ...LONG });
  const seen = { acknowledged: 0, failed: 0 };
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), faults(), moves, async (scheduler, planned, sent) => {
      // She is about to have games filed, and as a guest she has a free game to be counted.
      const calm = newspaper();
      const [ana, guest] = [device(calm, 'ana'), device(calm)];
      for (let day = 284; day < 292; day++) await ana.play(day, 'libro');
      await guest.play('free', '-');

      const store = faultyStore(calm.store, scheduler, planned);
      const two = [newspaper({ store }), newspaper({ store: { ...store } })];
      const calls = sent.flatMap(({ day, word, by, copies }, index) =>
        two.slice(0, copies).map(async (paper) => {
          const { cookie, player } = by === 'ana' ? ana : guest;
          const from = Object.assign(device(paper, by === 'guest' ? null : 'ana'), {
            cookie,
            player,
          });
          if (by === 'logging in') return { answer: await from.open() };
          const id = `id${index}`;
          const typed = word.replace('!', answerOn(day));
          return {
            day,
            by,
            answer: await (word === '-' ? from.giveUp(day, id) : from.guess(day, typed, id)),
          };
        }),
      );
      const outcomes = await scheduler.waitFor(Promise.all(calls));
      await scheduler.waitIdle();

      guest.user = 'ana';
      const { statistics } = await guest.open();
      const { boards, daily } = await boardsOf(ana, 284, 300);
      expect(statistics).toMatchObject({ daily, free: { played: 1 } });
      for (const { day, by, answer } of outcomes) {
        expect([undefined, 'unavailable', 'other-player']).toContain(answer.code);
        seen[answer.code ? 'failed' : 'acknowledged']++;
        if (answer.code || day === undefined) continue;
        const { rows, phase } = boards.get(day);
        // A guest's game gives way to the account's, and today's loss to the account's streak.
        const givesWay =
          day < 292 ||
          sent.some((other) => other.by === 'ana' && other.day === day) ||
          (day === 300 && !boards.get(day).rows.length && boards.get(299).phase === 'won');
        if (by === 'guest' && givesWay) continue;
        if (answer.result.over) expect(phase).toBe(answer.view.phase);
        expect(rows.slice(0, answer.view.rows.length)).toEqual(answer.view.rows);
      }

      // The account and the guest are one person.
      for (let day = 284; day <= 300; day++) {
        const { started, finished, won } = await calm.handler.puzzles.totals(day);
        const { phase } = boards.get(day);
        expect(started).toBeLessThanOrEqual(1);
        expect(finished).toBeLessThanOrEqual(Number(phase !== 'playing'));
        expect(won).toBeLessThanOrEqual(Number(phase === 'won'));
      }

      await calm.handler.puzzles.player('ana').erase();
      expect(Object.keys(calm.store.texts).filter((key) => !SHARED_KEY.test(key))).toEqual([]);
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
  expect(Math.min(seen.acknowledged, seen.failed)).toBeGreaterThan(20);
});

it('leaves nothing of a player who is erased while they play and log in', async () => {
  const call = fc.record({
    does: fc.constantFrom('plays', 'plays as a guest', 'logs in', 'is erased'),
    day: fc.integer({ min: 290, max: 300 }),
  });
  const calls = fc.array(call, { minLength: 3, maxLength: 10, ...LONG });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), faults(), calls, async (scheduler, planned, made) => {
      const calm = newspaper();
      const [ana, guest] = [device(calm, 'ana'), device(calm)];
      for (const day of [290, 291, 292]) await ana.play(day, 'libro');
      for (const day of [292, 293, 294]) await guest.play(day, 'libro');

      const store = faultyStore(calm.store, scheduler, planned);
      const two = [newspaper({ store }), newspaper({ store: { ...store } })];
      const running = made.map(({ does, day }, index) => {
        const paper = two[index % 2];
        const { cookie, player } = does === 'plays' ? ana : guest;
        const user = does === 'plays as a guest' ? null : 'ana';
        const from = Object.assign(device(paper, user), { cookie, player });
        if (does === 'is erased') return paper.handler.puzzles.player('ana').erase();
        return does === 'logs in' ? from.open() : from.guess(day, 'salsa');
      });
      await scheduler.waitFor(Promise.allSettled(running));
      await scheduler.waitIdle();

      // Whatever has survived is whole, and the next erasure finds it.
      guest.user = 'ana';
      expect((await guest.open()).status).toBe(200);
      expect((await guest.ask('?export')).status).toBe(200);
      await calm.handler.puzzles.player('ana').erase();
      expect(Object.keys(calm.store.texts).filter((key) => !SHARED_KEY.test(key))).toEqual([]);
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

it("never makes an account's record worse by logging in", async () => {
  const game = fc.record({
    day: fc.integer({ min: 295, max: 300 }),
    words: fc.constantFrom(['!'], ['!'], ['salsa', '!'], ['mundo'], ['-']),
  });
  const games = fc.array(game, { maxLength: 8, ...LONG });
  await fc.assert(
    fc.asyncProperty(games, games, async (hers, guests) => {
      const paper = newspaper();
      const [ana, phone] = [device(paper, 'ana'), device(paper)];
      for (const [player, played] of [
        [ana, hers],
        [phone, guests],
      ])
        for (const { day, words } of played)
          await player.play(day, ...words.map((word) => word.replace('!', answerOn(day))));
      const before = await boardsOf(ana, 295, 300);

      phone.user = 'ana';
      const after = await boardsOf(phone, 295, 300);
      for (const { day } of hers) expect(after.boards.get(day)).toEqual(before.boards.get(day));
      for (const count of ['won', 'streak', 'bestStreak'])
        expect(after.daily[count]).toBeGreaterThanOrEqual(before.daily[count]);
      for (const [day, { phase, rows }] of after.boards)
        expect(await paper.handler.puzzles.totals(day)).toMatchObject({
          started: Number(phase !== 'playing' || rows.length > 0),
          finished: Number(phase !== 'playing'),
          won: Number(phase === 'won'),
        });
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

it("tells nobody an unfinished or future answer, or another player's data", async () => {
  // Each day's word and note, and each player's guesses, are like no other text.
  const secretOf = (day) => `zq${'abcdefghij'[day - 295]}xk`;
  const calendar = (date) => {
    const word = secretOf((Date.parse(date) - Date.parse('2026-01-01')) / 86_400_000);
    return { word, clue: `About ${word}` };
  };
  const days = [295, 296, 297, 298, 299, 300, 301, 302];
  const own = ['salsa', 'mundo', 'libro'];
  const words = { answers: ['gatos'], guesses: WORDS.guesses };
  const turn = fc.record({
    who: fc.nat(2),
    puzzle: fc.constantFrom(...days, 'free-1'),
    does: fc.constantFrom('open', 'guess', 'bad guess', 'give up', 'mode', 'archive', 'review'),
    fails: fc.nat(9).map((n) => n === 5),
  });
  let shown = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { maxLength: 50, ...LONG }), async (turns) => {
      const real = watchedStore();
      let isDown = false;
      // A driver's error may quote what it was given.
      const write = (...given) =>
        isDown ? Promise.reject(Error(given.join())) : real.write(...given);
      const paper = newspaper({
        words,
        calendar,
        store: { read: (key) => real.read(key), write },
        coach: createSolver,
        mayOpen: (player, day) => player === 'ana-id' || day > 297,
      });
      const players = [device(paper, 'ana-id'), device(paper, 'luis-id'), device(paper)];
      const finished = players.map(() => new Set());
      for (const player of players) await player.open();

      for (const { who, puzzle, does, fails } of turns) {
        const player = players[who];
        isDown = fails;
        const answer = await {
          open: () => player.open(puzzle),
          guess: () => player.guess(puzzle, own[who]),
          'bad guess': () => player.guess(puzzle, 'zzzzz'),
          'give up': () => player.giveUp(puzzle),
          mode: () => player.post({ puzzle, mode: 'hard' }),
          archive: () => player.ask('?from=295&to=302'),
          review: () => player.ask(`?review=${puzzle}`),
        }[does]();
        const mayPlay = puzzle === 'free-1' || (puzzle <= 300 && (who === 0 || puzzle > 297));
        if (does === 'give up' && mayPlay && !fails) finished[who].add(puzzle);

        // The coach suggests words from the public lists, whatever anyone has played.
        const reviews = answer.reviews?.map(({ best, ...rest }) => rest);
        const text = JSON.stringify([{ ...answer, reviews }, [...answer.headers]]);
        const hidden = [
          ...days.filter((day) => !finished[who].has(day)).map(secretOf),
          ...(finished[who].has('free-1') ? [] : ['gatos']),
          ...players.flatMap((other, index) =>
            index === who ? [] : [own[index], other.user ?? other.cookie],
          ),
        ];
        expect(hidden.filter((secret) => text.includes(secret))).toEqual([]);
        expect(answer.headers.get('cache-control')).toBe('no-store');
        if (text.includes('About zq')) shown++;
      }
    }),
  );
  expect(shown).toBeGreaterThan(10);
});
