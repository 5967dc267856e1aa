import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { openArcade, seatAll, startMatch, until, WRONG } from './arcade.js';
import { relayToDatabase } from './relay.js';
import { ENGINES } from './store.js';

async function open({ onTestFinished }, ...setting) {
  const arcade = await openArcade(...setting);
  onTestFinished(() => arcade.close());
  return arcade;
}

const words = ({ board }) => board.rows.map(({ word }) => word);

describe.concurrent.each(ENGINES)('failures on %s', (engine) => {
  test('after kill -9 every acknowledged move is there, and the match goes on', async (context) => {
    const { expect } = context;
    const arcade = await open(context, engine);
    const players = await arcade.players('Ana', 'Bea', ...Array(6).fill(null));
    await startMatch('wordle', players);

    const acknowledged = players.map(() => []);
    const send = async (player, index) => {
      for (const word of WRONG.slice(0, 4)) {
        await player.guess(word, word);
        acknowledged[index].push(word);
        if (acknowledged.flat().length === 12) arcade.server.child.kill('SIGKILL');
      }
    };
    await Promise.allSettled(players.map(send));
    await arcade.restart();

    for (const [index, player] of players.entries()) {
      await player.resume();
      expect(words(player).slice(0, acknowledged[index].length)).toEqual(acknowledged[index]);
      for (const word of WRONG.slice(0, 4)) await player.guess(word, word);
      expect(words(player)).toEqual(WRONG.slice(0, 4));
      await arcade.solve(player);
    }
    expect(players.at(-1).view.phase).toBe('over');
    expect((await players[0].get('/me')).rating.matches).toBe(1);
  });

  test('tables whose time ran out while no process ran end by themselves', async (context) => {
    const { expect } = context;
    const arcade = await open(context, engine);
    const [ana, bea, eva, waiting, dozing] = await arcade.players('Ana', 'Bea', 'Eva', null, null);
    await startMatch('memory', [ana, bea]);
    await eva.ask('solo:start', { game: 'wordle' });
    await eva.guess(WRONG[0]);
    for (const player of [waiting, dozing]) await player.ask('match:quick', { game: 'wordle' });
    await waiting.act({ type: 'ready' });
    await arcade.restart(() =>
      arcade.store.run(
        'update tables set "createdAt" = "createdAt" - 7200000, "checkAt" = "checkAt" - 7200000',
      ),
    );
    await until(async () => (await arcade.store.query('select * from results')).length === 3);
    expect((await ana.get('/me/history')).games).toMatchObject([{ left: false, timeMs: 30_000 }]);
    expect((await eva.get('/me/history')).games).toMatchObject([{ left: true }]);
    await waiting.resume();
    await until(() => waiting.view.players.length === 1);
    expect(waiting.view.players[0].id).toBe(waiting.id);
  });

  test('without the database moves are refused, and play resumes when it is back', async (context) => {
    const { expect } = context;
    const wire = relayToDatabase();
    const relay = engine === 'postgres' && wire;
    const arcade = await open(context, engine, {}, { prepare: wire.prepare });
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await startMatch('wordle', [ana, bea]);

    const outages = engine === 'sqlite' ? ['locked'] : ['cut', 'silent'];
    for (const [index, outage] of outages.entries()) {
      await (relay ? relay.set(outage) : arcade.store.run('begin exclusive'));
      expect((await ana.guess(WRONG[5])).error.code).toBe('unavailable');
      if (outage === 'cut') expect((await fetch(`${arcade.server.url}/healthz`)).status).toBe(503);
      await (relay ? relay.set('whole') : arcade.store.run('rollback'));
      await until(async () => (await ana.guess(WRONG[index], `retry-${index}`)).update);
    }
    expect(words(ana)).toEqual(WRONG.slice(0, outages.length));
    await arcade.solve(ana);
    expect((await arcade.solve(bea)).update.result.won).toBe(true);
    expect((await bea.get('/me')).rating.matches).toBe(1);
    expect(await arcade.server.stop('SIGTERM')).toBe(0);
  });

  test('SIGTERM ends it cleanly, and the generated secret keeps people logged in', async (context) => {
    const { expect } = context;
    const arcade = await open(context, engine);
    const ana = await arcade.player('Ana');
    await ana.ask('solo:start', { game: 'hangman' });
    const health = await fetch(`${arcade.server.url}/healthz`);
    expect(await health.json()).toEqual({ status: 'ok', database: engine, tables: 1 });

    expect(await arcade.server.stop('SIGTERM')).toBe(0);
    const { log } = arcade.server;
    expect(log.at(-1)).toMatchObject({ level: 'info', msg: 'stopped' });
    expect(log.filter(({ level }) => level !== 'info')).toEqual([]);
    expect(log).toContainEqual(
      expect.objectContaining({ path: '/api/account/register', status: 204 }),
    );
    const secret = join(arcade.store.env.DATA_DIR, 'secret');
    expect(statSync(secret).mode & 0o077).toBe(0);
    expect(JSON.stringify(log)).not.toContain(readFileSync(secret, 'utf8'));
    await arcade.restart();
    expect((await ana.resume()).update.view.phase).toBe('playing');
  });
});

test.runIf(ENGINES.includes('postgres'))(
  'a move that was stored without an answer from PostgreSQL counts once when sent again',
  async (context) => {
    const wire = relayToDatabase();
    const arcade = await open(context, 'postgres', {}, { prepare: wire.prepare });
    const ana = await arcade.player('Ana');
    await ana.ask('solo:start', { game: 'wordle' });
    wire.listen((text) => text.includes('in-doubt') && wire.set('silent'));
    context.expect((await ana.guess(WRONG[0], 'in-doubt')).error.code).toBe('unavailable');
    wire.listen();
    wire.set('whole');
    const stored = () => arcade.store.query(`select 1 from moves where "moveId" = 'in-doubt'`);
    context.expect(await stored()).toHaveLength(1);
    await until(async () => (await ana.guess(WRONG[0], 'in-doubt')).update);
    context.expect([words(ana), (await stored()).length]).toEqual([[WRONG[0]], 1]);
  },
);

test.runIf(ENGINES.includes('postgres'))(
  'two processes share a match in one order, and killing one loses nothing',
  async (context) => {
    const { expect } = context;
    const arcade = await open(context, 'postgres', { PUBLIC_URL: 'http://arcade.test' });
    const servers = [arcade.server, await arcade.start()];
    const players = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((n) => arcade.player(`P${n}`, servers[n % 2])),
    );
    await seatAll('wordle', players);
    await startMatch(null, players);
    for (const word of WRONG.slice(0, 4))
      await Promise.all(players.map((player) => player.guess(word)));

    await until(() =>
      players.every(({ view }) => view.players.every(({ result }) => result.errors === 4)),
    );
    const seen = new Map();
    for (const { update } of players.flatMap(({ heard }) => heard).filter(({ update }) => update)) {
      if (!seen.has(update.seq)) seen.set(update.seq, update.view.players);
      expect(update.view.players).toEqual(seen.get(update.seq));
    }
    const moves = await arcade.store.query('select seq, at from moves order by seq');
    expect(moves.map(({ seq }) => seq)).toEqual(
      Array.from({ length: 6 + 6 + 1 + 24 }, (_, n) => n + 1),
    );
    expect(moves.map(({ at }) => at)).toEqual(moves.map(({ at }) => at).sort((a, b) => a - b));

    const visitor = await arcade.player('Fugaz', servers[0]);
    await visitor.tab(servers[1].url).account('log-out');
    await until(() => visitor.socket.disconnected);

    const [last, ...rest] = players;
    for (const player of rest.slice(2)) await arcade.solve(player);
    await servers[0].stop();
    for (const player of [last, ...rest.slice(0, 2)]) {
      player.url = servers[1].url;
      await player.resume();
      expect(words(player)).toEqual(WRONG.slice(0, 4));
      if (player !== last) await arcade.solve(player);
    }
    const twin = last.tab((await arcade.start()).url);
    await twin.resume(last.table.id);
    await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((n) => arcade.solve(n % 2 ? last : twin)));
    expect(await arcade.store.query('select matches from ratings')).toEqual(
      Array(6).fill({ matches: 1 }),
    );
    expect(await arcade.store.query('select * from results')).toHaveLength(6);
  },
);
