import { rate, rating } from 'openskill';
import { describe, test } from 'vitest';
import { pattern, startMatch, until } from './arcade.js';
import { useArcade } from './use-arcade.js';
import { ENGINES } from './store.js';

const points = (ranks) =>
  rate(
    ranks.map(() => [rating()]),
    { rank: ranks },
  ).map(([{ mu }]) => Math.round(mu * 40));
const ratingsOf = (players) =>
  Promise.all(players.map(async (player) => (await player.get('/me')).rating.points));

describe.concurrent.each(ENGINES)('rankings on %s', (engine) => {
  const arcade = useArcade(engine);

  test("hold each player's best, the earlier of equals first, and no guest", async ({ expect }) => {
    const [ana, bea, eva, guest] = await arcade.players('Ana', 'Bea', 'Eva', null);
    for (const [player, misses] of [
      [ana, 4],
      [bea, 2],
      [ana, 2],
      [eva, 1],
      [eva, 5],
      [bea, 2],
      [guest, 0],
    ]) {
      await player.ask('solo:start', { game: 'wordle' });
      await arcade.solve(player, misses);
    }
    const { rows, own } = await ana.get('/rankings/wordle');
    expect(rows.map(({ place, name, score, own }) => [place, name, score, own])).toEqual([
      [1, 'Eva', 5, false],
      [2, 'Bea', 4, false],
      [3, 'Ana', 4, true],
    ]);
    expect(own).toEqual({ place: 3, score: 4, page: 1 });
    expect((await guest.get('/rankings/wordle')).own).toBeNull();
  });

  test('come in pages that agree with "your place"', async ({ expect }) => {
    const ana = await arcade.player('Ana');
    const others = Array.from(
      { length: 44 },
      (_, n) => `
      insert into users (id, name, email, "emailVerified", "createdAt", "updatedAt")
        values ('u${n}', 'U${n}', 'u${n}@example.com', false, '2026-01-01', '2026-01-01');
      insert into rankings values ('hangman', 'u${n}', ${n < 25 ? 10_000 - n : 1}, ${n});`,
    );
    await arcade.store.run(others.join(''));
    await ana.ask('solo:start', { game: 'hangman' });
    for (const letter of (await arcade.secrets(ana.table.id)).answer)
      await ana.move({ type: 'guess', letter });
    const { update } = await ana.act({ type: 'leave' });

    const pages = await Promise.all(
      [1, 2, 3, 4].map((page) => ana.get(`/rankings/hangman?page=${page}`)),
    );
    expect(pages.map(({ rows, hasMore }) => [rows.length, hasMore])).toEqual([
      [20, true],
      [20, true],
      [5, false],
      [0, false],
    ]);
    expect(pages[0].own).toEqual({ place: 26, page: 2, score: update.result.score });
    expect(pages[1].rows[5]).toMatchObject({ place: 26, name: 'Ana', own: true });
  });

  test('count only the default rules from level 1', async ({ expect }) => {
    const ana = await arcade.player('Ana');
    const pace = { readyMs: 1500, showMs: 3000, perTargetMs: 200, stepMs: 800, doneMs: 1800 };
    for (const options of [{ look: 'plain' }, { mode: 'sequence' }, { maxErrors: null }, { pace }])
      expect((await ana.ask('solo:start', { game: 'memory', options })).table.ranked).toBe(false);
    expect(
      (await ana.ask('solo:start', { game: 'hangman', options: { roundMs: null } })).table.ranked,
    ).toBe(false);

    for (const startLevel of [2, 1]) {
      expect((await ana.get('/rankings/memory')).rows).toEqual([]);
      await ana.ask('solo:start', { game: 'memory', options: { startLevel, look: 'colors' } });
      for (const cell of await pattern(ana)) await ana.move({ type: 'pick', cell });
      expect((await ana.act({ type: 'leave' })).update.result.cleared).toBe(1);
    }
    expect((await ana.get('/rankings/memory')).rows).toMatchObject([
      { name: 'Ana', score: ana.update.result.score },
    ]);
  });

  test('the rating is openskill over the registered players, and an internal one is shown to its owner alone', async ({
    expect,
  }) => {
    const players = await arcade.players(null, 'Primera', 'Discreta', 'Tercera');
    const [guest, first, shy, third] = players;
    await shy.request('PUT', '/me/rating', { public: false });
    await startMatch('wordle', players);
    for (const [misses, player] of players.entries()) await arcade.solve(player, misses);

    // Each wins or loses a duel with each of the others, so the one in the middle stays level.
    const [won, lost] = points([1, 2]);
    const expected = [won, 1000, lost];
    expect(await ratingsOf(players)).toEqual([1000, ...expected]);
    await until(() => guest.profiles[first.id].ratingChange);
    expect(players.map(({ id }) => guest.profiles[id].ratingChange)).toEqual([
      null,
      expected[0] - 1000,
      null,
      expected[2] - 1000,
    ]);
    await expect.poll(() => shy.profiles[shy.id].ratingChange).toBe(0);
    expect((await shy.get('/me/history')).ratings).toMatchObject([{ points: expected[1] }]);

    const listed = async () =>
      (await third.get('/rankings/rating')).rows
        .map(({ name }) => name)
        .filter((name) => /^(Pri|Dis|Ter)/.test(name));
    expect(await listed()).toEqual(['Primera', 'Tercera']);
    await shy.request('PUT', '/me/rating', { public: true });
    await first.request('PUT', '/me/rating', { public: false });
    expect(await listed()).toEqual(['Discreta', 'Tercera']);
  });

  test('the leader who leaves keeps the place, and is rated by it', async ({ expect }) => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await startMatch('memory', [ana, bea]);
    const lit = await pattern(ana);
    for (const cell of lit) await ana.move({ type: 'pick', cell });
    await ana.act({ type: 'leave' });
    const dark = [...Array(16).keys()].filter((cell) => !lit.includes(cell));
    for (const cell of dark.slice(0, 3)) await bea.move({ type: 'pick', cell });
    expect(bea.view.players.map(({ place }) => place)).toEqual([1, 2]);
    expect(await ratingsOf([ana, bea])).toEqual(points([1, 2]));
    expect((await ana.get('/me/history')).games).toMatchObject([{ won: true, left: true }]);
  });

  test('a match against guests alone moves no rating', async ({ expect }) => {
    const players = await arcade.players('Ana', null);
    await startMatch('wordle', players);
    for (const [misses, player] of players.entries()) await arcade.solve(player, misses);
    expect((await players[0].get('/me')).rating).toEqual({
      points: 1000,
      matches: 0,
      public: true,
    });
    expect((await players[0].get('/me/history')).games).toMatchObject([
      { won: true, place: 1, rating: null },
    ]);
  });
});
