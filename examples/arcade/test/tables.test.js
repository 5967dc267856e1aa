import { describe, test } from 'vitest';
import { pattern, startMatch, until, WRONG } from './arcade.js';
import { useArcade } from './use-arcade.js';
import { ENGINES } from './store.js';

describe.concurrent.each(ENGINES)('tables on %s', (engine) => {
  const arcade = useArcade(engine);
  const results = (table) =>
    arcade.store.query(`select * from results where "tableId" = '${table}'`);

  test('a reload 20 s into 30 has 10 s left, and with everyone offline the table ends once', async ({
    expect,
  }) => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await startMatch('memory', [ana, bea]);
    await pattern(ana);
    const deadline = ana.view.startsAt + ana.board.endsAt;
    const [began, beganAt] = [performance.now(), ana.update.now];
    await until(() => beganAt + performance.now() - began >= deadline - 10_000);

    const tab = ana.tab();
    const { update } = await tab.resume(ana.table.id);
    expect(update.view.startsAt + tab.board.endsAt).toBe(deadline);
    expect(deadline - update.now).toBeLessThanOrEqual(10_050);
    expect(tab.board).toMatchObject({ phase: 'recalling', recallMs: 30_000, maxErrors: 3 });

    for (const { socket } of [ana, bea, tab]) socket.close();
    await until(async () => (await results(ana.table.id)).length > 0);
    await ana.resume();
    expect(ana.board).toMatchObject({ phase: 'over', outcome: 'time' });
    expect(await results(ana.table.id)).toMatchObject([{ timeMs: 30_000 }, { timeMs: 30_000 }]);
  });

  test('a waiting room lets go of who has gone away, and keeps who is there', async ({
    expect,
  }) => {
    const [ana, bea] = await arcade.players(null, null);
    await ana.ask('match:create', { game: 'hangman' });
    await bea.ask('match:join', { code: ana.table.code });
    await until(() => ana.view.players.length === 2);
    bea.socket.close();
    await until(() => ana.view.players.length < 2);
    expect(ana.view.players.map(({ id }) => id)).toEqual([ana.id]);
  });

  test.for(['wordle', 'hangman'])(
    'no message of a %s match has the seed, or the answer before the end',
    async (game, { expect }) => {
      const [ana, bea] = await arcade.players(null, null);
      await startMatch(game, [ana, bea]);
      const { seed, answer } = await arcade.secrets(ana.table.id);
      const unused = [...'wkxñzqjyfvhgbpdmtcl'].filter(
        (letter) => !answer.toLowerCase().includes(letter),
      );
      const misses =
        game === 'wordle'
          ? WRONG.map((word) => ({ word }))
          : unused.slice(0, 8).map((letter) => ({ letter }));
      for (const miss of misses) await ana.move({ type: 'guess', ...miss });
      expect(ana.view.players.find(({ id }) => id === ana.id).result.over).toBe(true);
      await ana.resume();
      expect((await bea.move({ type: 'tick' })).error.code).toBe('invalid-input');
      await bea.move({
        type: 'guess',
        ...(game === 'wordle' ? { word: 'zzzzz' } : { letter: '3' }),
      });

      // A theme's name may happen to hold its word, and so may the name of a field.
      const texts = (value) =>
        typeof value === 'object' && value ? Object.values(value).flatMap(texts) : [value];
      expect(texts([ana.heard, bea.heard])).not.toContain(answer);
      expect(
        bea.heard
          .flatMap(({ update }) => update?.events ?? [])
          .filter(({ type, player }) => type === 'private' && player !== bea.id),
      ).toEqual([]);
      await bea.act({ type: 'leave' });
      await until(() => ana.view.phase === 'over');
      expect(ana.board.answer ?? ana.board.word).toBe(answer);
      expect(JSON.stringify([ana.heard, bea.heard])).not.toContain(seed);
    },
  );

  test('a reload beside the old socket has the same seat and board, and a move sent twice counts once', async ({
    expect,
  }) => {
    const [ana, bea] = await arcade.players(null, null);
    await startMatch('wordle', [ana, bea]);
    await ana.guess(WRONG[0], 'first');
    const tab = await ana.tab().connect();
    await tab.ask('match:join', { code: ana.table.code.toLowerCase() });
    expect(tab.view).toEqual(ana.view);

    expect((await tab.guess(WRONG[1], 'first')).update).toMatchObject({
      seq: ana.update.seq,
      events: [],
    });
    await tab.guess(WRONG[2]);
    await until(() => ana.board.rows.length > 1);
    expect(ana.board.rows.map(({ word }) => word)).toEqual([WRONG[0], WRONG[2]]);
    await bea.guess(WRONG[1], 'first');
    expect(bea.board.rows).toHaveLength(1);
  });

  test("a player's public id opens nothing", async ({ expect }) => {
    const [ana, bea, eva] = await arcade.players('Ana', null, null);
    await startMatch('wordle', [ana, bea]);
    const thief = Object.assign(arcade.visitor(), { cookie: `recreo.session_token=${ana.id}` });
    await expect(thief.connect({ auth: { player: ana.id } })).rejects.toThrow('not-logged-in');

    const claim = { table: ana.table.id, player: ana.id };
    const action = { type: 'move', player: ana.id, action: { type: 'guess', word: WRONG[0] } };
    for (const name of ['table:resume', 'table:move', 'match:rematch'])
      expect((await eva.ask(name, { ...claim, id: 'a', action })).error.code).toBe('not-seated');
    expect((await eva.ask('match:join', ana.table)).error.code).toBe('already-started');
    await bea.ask('table:move', { ...claim, id: 'a', action });
    await ana.resume();
    expect([ana.board.rows.length, bea.board.rows.length]).toEqual([0, 1]);
  });

  test('a claimed score or time is ignored, and the last move sent eight times gives one result', async ({
    expect,
  }) => {
    const ana = await arcade.player('Ana');
    await ana.ask('solo:start', {
      game: 'wordle',
      seed: 'mine',
      options: { answer: WRONG[0], attempts: 99 },
    });
    const { answer, seed } = await arcade.secrets(ana.table.id);
    const claims = { score: 9999, timeMs: 0, now: 0, at: 0 };
    await ana.guess(WRONG[0]);
    const action = { type: 'move', ...claims, action: { type: 'guess', word: answer, ...claims } };
    const tab = ana.tab();
    await tab.resume(ana.table.id);
    const before = tab.update.now - tab.view.startsAt;
    await Promise.all(
      [...'aaaabcde'].map((id, index) =>
        [ana, tab][index % 2].ask('table:move', { table: ana.table.id, id, action, ...claims }),
      ),
    );

    const stored = await results(ana.table.id);
    expect(stored).toMatchObject([{ score: 5, won: 1 }]);
    expect(stored[0].timeMs).toBeGreaterThanOrEqual(before);
    expect(seed).toMatch(/^[\da-f]{64}$/);

    expect((await arcade.replay(ana.table.id)).players[0].result).toMatchObject({
      score: 5,
      timeMs: stored[0].timeMs,
    });
  });

  test('quick matches asked for at once share rooms of sixteen, by game', async ({ expect }) => {
    const players = await arcade.players(...Array(19).fill(null));
    await Promise.all(
      players.map((player, index) =>
        player.ask('match:quick', { game: index ? 'memory' : 'wordle' }),
      ),
    );
    const sizes = {};
    for (const { table } of players) sizes[table.id] = (sizes[table.id] ?? 0) + 1;
    expect(Object.values(sizes).sort((a, b) => a - b)).toEqual([1, 2, 16]);

    const full = players.find(({ table }) => sizes[table.id] === 16).table;
    expect((await players[0].ask('match:join', full)).error.code).toBe('match-full');
    expect((await players[0].ask('match:join', { code: '000000' })).error.code).toBe(
      'no-such-room',
    );
  });

  test('a rematch gathers the players at one new table with a new seed', async ({ expect }) => {
    const players = await arcade.players(null, null);
    await startMatch('wordle', players);
    const { id: table } = players[0].table;
    expect((await players[0].ask('match:rematch', { table })).error.code).toBe('not-over');
    for (const player of players) await arcade.solve(player);
    const [first, second] = await Promise.all(
      players.map((player) => player.ask('match:rematch', { table })),
    );
    expect(first.table).toEqual(second.table);
    expect((await arcade.secrets(first.table.id)).seed).not.toBe(
      (await arcade.secrets(table)).seed,
    );
    await startMatch(null, players);
    expect(players[0].board.rows).toEqual([]);
  });

  test('a game alone is found again, and a new one ends it', async ({ expect }) => {
    const ana = await arcade.player('Ana');
    expect((await ana.ask('solo:resume', { game: 'hangman' })).error.code).toBe('no-such-table');
    const { table } = await ana.ask('solo:start', { game: 'hangman' });
    expect((await ana.ask('solo:resume', { game: 'hangman' })).table).toEqual(table);
    await ana.move({ type: 'guess', letter: 'a' });
    await ana.ask('solo:start', { game: 'hangman' });
    expect((await ana.get('/me/history')).games).toMatchObject([{ table: table.id, left: true }]);
  });
});
