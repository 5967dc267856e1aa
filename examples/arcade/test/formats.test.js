import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openArcade, until } from './arcade.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';

// The files stand for what sites have stored: never edit or regenerate them.
const FIRST = { sqlite: 'arcade-1.sqlite.gz', postgres: 'arcade-1.sql.gz' };

/** As if it had been stored a moment ago, so that no game has run out or been abandoned since. */
async function bringUpToNow(store) {
  const [{ newest }] = await store.query('select max("createdAt") as newest from tables');
  await store.run(`update tables set "createdAt" = "createdAt" + ${Date.now() - newest - 1000}`);
}

test.each(ENGINES)('a database of the first schema opens whole on %s', async (engine) => {
  const backup = gunzipSync(readFileSync(`test/formats/${FIRST[engine]}`));
  const arcade = await openArcade(engine, {}, { backup, prepare: bringUpToNow });
  onTestFinished(() => arcade.close());
  const [ana, bea] = await Promise.all(
    ['ana', 'bea'].map(async (name) => {
      const player = arcade.visitor();
      await player.account('log-in', { email: `${name}@example.com`, password: PASSWORD });
      return player.connect();
    }),
  );

  const { photo } = await ana.get('/me');
  expect((await fetch(arcade.server.url + photo)).headers.get('content-type')).toBe('image/webp');
  expect((await ana.get('/rankings/wordle')).rows).toMatchObject([{ name: 'Ana', score: 5 }]);
  expect((await ana.get('/rankings/rating')).rows).toHaveLength(2);

  await bea.ask('solo:resume', { game: 'hangman' });
  expect(Object.keys(bea.board.letters)).toEqual(['a']);
  expect((await bea.move({ type: 'guess', letter: 'e' })).update.view.board.letters).toHaveProperty(
    'e',
  );

  // The match that was in play goes on, with the moves that it had.
  const [{ id: table }] = await arcade.store.query(
    "select id from tables where kind = 'private' and status = 'playing'",
  );
  await ana.ask('table:resume', { table });
  await bea.ask('table:resume', { table: ana.table.id });
  await bea.act({ type: 'leave' });
  await until(() => ana.view.phase === 'over');
  expect([ana.board.rows.length, ana.view.players.map(({ place }) => place)]).toEqual([2, [1, 2]]);
  expect((await ana.get('/me/history')).games).toHaveLength(3);

  // If the same seed and moves now give another game, RULES_VERSION has to go up.
  const results = await arcade.store.query('select * from results');
  for (const id of new Set([table, ...results.map(({ tableId }) => tableId)])) {
    const { phase, players } = await arcade.replay(id);
    expect(phase).toBe('over');
    for (const { tableId, userId, place, score, cleared, errors, timeMs } of results) {
      if (tableId !== id) continue;
      expect(players.find((player) => player.id === userId)).toMatchObject({
        place,
        result: { score, cleared, errors, timeMs },
      });
    }
  }
});

describe.each(ENGINES)('old data on %s', (engine) => {
  test('a guest whose session has expired goes, with their table, and a member stays', async () => {
    const arcade = await openArcade(engine);
    onTestFinished(() => arcade.close());
    const [member, gone, present] = await arcade.players('Ana', null, null);
    for (const player of [member, gone, present])
      await player.ask('solo:start', { game: 'wordle' });
    await arcade.solve(member);

    const longAgo = "'2020-01-01T00:00:00.000Z'";
    await arcade.restart(async () => {
      await arcade.store.run(`update users set "createdAt" = ${longAgo}`);
      await arcade.store.run(
        `update sessions set "expiresAt" = ${longAgo} where "userId" <> '${present.id}'`,
      );
      await arcade.store.run(`update tables set "createdAt" = "createdAt" - 200000000`);
    });
    const ids = async (table) =>
      (await arcade.store.query(`select id from ${table}`)).map(({ id }) => id).sort();
    await expect.poll(() => ids('tables')).toEqual([member.table.id, present.table.id].sort());
    expect(await ids('users')).toEqual([member.id, present.id].sort());
  });
});
