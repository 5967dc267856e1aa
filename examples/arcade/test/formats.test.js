import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { until } from './arcade.js';
import { openClass, playWord, pupilsIn } from './classes.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';
import { ownArcade } from './use-arcade.js';

// The files stand for what sites have stored: never edit or regenerate them.
const backupOf = (number, engine) =>
  gunzipSync(
    readFileSync(`test/formats/arcade-${number}.${engine === 'sqlite' ? 'sqlite' : 'sql'}.gz`),
  );
const BACKUPS = [1, 2, 3, 4].flatMap((number) => ENGINES.map((engine) => [number, engine]));

/** As if it had been stored a moment ago, so that no game has run out or been abandoned since. */
async function bringUpToNow(store) {
  const [{ newest }] = await store.query('select max("createdAt") as newest from tables');
  await store.run(`update tables set "createdAt" = "createdAt" + ${Date.now() - newest - 1000}`);
}

async function logIn(arcade, name) {
  const player = arcade.visitor();
  await player.account('log-in', { email: `${name}@example.com`, password: PASSWORD });
  return player.connect();
}

test.each(BACKUPS)('database %i opens whole on %s', async (number, engine) => {
  const backup = backupOf(number, engine);
  const arcade = await ownArcade(engine, {}, { backup, prepare: bringUpToNow });
  const [ana, bea] = await Promise.all(['ana', 'bea'].map((name) => logIn(arcade, name)));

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
  const results = await arcade.store.query(
    'select results.*, player from results left join seats using ("tableId", "userId")',
  );
  for (const id of new Set([table, ...results.map(({ tableId }) => tableId)])) {
    const { phase, players } = await arcade.replay(id);
    expect(phase).toBe('over');
    for (const { tableId, player, place, score, cleared, errors, timeMs } of results) {
      if (tableId !== id) continue;
      expect(players.find(({ id }) => id === player)).toMatchObject({
        place,
        result: { score, cleared, errors, timeMs },
      });
    }
  }
});

describe.each(ENGINES)('old data on %s', (engine) => {
  test('of the first schema gives guests their results, and memory runs their levels', async () => {
    const kept = `select "tableId", "userId", won, score, cleared, errors, "timeMs", place, players
      from results order by 1, 2`;
    let results;
    // That schema had seats for a guest, but no results.
    async function prepare(store) {
      await bringUpToNow(store);
      await store.run(`update users set "isAnonymous" = true, "createdAt" = '${new Date().toISOString()}'
        where email = 'ana@example.com'`);
      results = await store.query(kept);
      await store.run(
        'delete from results where "userId" in (select id from users where "isAnonymous")',
      );
      expect((await store.query(kept)).length).toBeLessThan(results.length);
    }
    const { store } = await ownArcade(engine, {}, { backup: backupOf(1, engine), prepare });
    await expect.poll(() => store.query('select * from "tablesToRecount"')).toEqual([]);
    expect(await store.query(kept)).toEqual(results);
    const levels = await store.query(`select cleared,
      (select count(*) from levels where "tableId" = id) as levels
      from results join tables on id = "tableId" where game = 'memory' and kind = 'solo'`);
    // Only the PostgreSQL dump has a memory run.
    expect(levels).toEqual(engine === 'postgres' ? [{ cleared: 3, levels: 3 }] : []);
  });

  test('of the first schema takes a class race', async () => {
    const arcade = await ownArcade(engine, {}, { backup: backupOf(1, engine) });
    const teacher = await logIn(arcade, 'ana');
    const [pupil] = await pupilsIn(arcade, await openClass(teacher, 'hangman'), 'Bea');
    await teacher.move({ type: 'start' });
    await until(() => pupil.board);
    await playWord(pupil, true);
    await expect.poll(() => teacher.view.marks).toEqual({ [pupil.id]: [true] });
  });

  test.each([3, 4])('of database %i has its class races as they were left', async (number) => {
    const arcade = await ownArcade(
      engine,
      {},
      { backup: backupOf(number, engine), prepare: bringUpToNow },
    );
    const teacher = await logIn(arcade, 'eva');
    const marks = {};
    for (const { code, game } of await teacher.get('/classes')) {
      await teacher.ask('class:join', { code });
      const { view, profiles } = teacher;
      marks[game] = Object.fromEntries(
        view.players.map(({ id }) => [profiles[id].name, view.marks[id]]),
      );
    }
    const inWords = { Anita: [true, false], Íñigo: [false] };
    expect(marks).toEqual({
      hangman: inWords,
      wordle: inWords,
      memory: { Anita: [true], Íñigo: [] },
    });
  });

  test('a guest whose session has expired goes, with their table, and a member or a pupil stays', async () => {
    const arcade = await ownArcade(engine);
    const [member, gone, present] = await arcade.players('Ana', null, null);
    for (const player of [member, gone, present])
      await player.ask('solo:start', { game: 'wordle' });
    await arcade.solve(member);
    const teacher = await member.tab().connect();
    const [pupil] = await pupilsIn(arcade, await openClass(teacher, 'memory'), 'Bea');

    const longAgo = "'2020-01-01T00:00:00.000Z'";
    await arcade.restart(async () => {
      await arcade.store.run(`update users set "createdAt" = ${longAgo}`);
      await arcade.store.run(
        `update sessions set "expiresAt" = ${longAgo} where "userId" <> '${present.id}'`,
      );
      await arcade.store.run(
        `update tables set "createdAt" = "createdAt" - 200000000 where kind = 'solo'`,
      );
    });
    const ids = async (table) =>
      (await arcade.store.query(`select id from ${table}`)).map(({ id }) => id).sort();
    await expect
      .poll(() => ids('tables'))
      .toEqual([member, present, pupil].map(({ table }) => table.id).sort());
    expect(await ids('users')).toEqual([member.id, present.id, pupil.id].sort());
  });
});
