import { setTimeout as pause } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { pattern, until, WRONG } from './arcade.js';
import { ENGINES } from './store.js';
import { useArcade } from './use-arcade.js';

const PACE = { readyMs: 1500, showMs: 500, perTargetMs: 1, stepMs: 1, doneMs: 60_000 };

describe.concurrent.each(ENGINES)('a game alone on %s', (engine) => {
  const arcade = useArcade(engine);

  test('of memory waits while its player is away, and shows a pattern once', async ({ expect }) => {
    const ana = await arcade.player('Ana');
    const pace = { ...PACE, showMs: 4000 };
    await ana.ask('solo:start', { game: 'memory', options: { pace } });
    const { lit, endsAt } = await until(() => ana.board.phase === 'showing' && ana.board);
    await pause(200);
    ana.socket.close();
    await pause(pace.showMs);

    const { update } = await ana.resume();
    expect(ana.board).toMatchObject({ phase: 'showing', lit, endsAt });
    expect(update.now - update.view.startsAt).toBeGreaterThanOrEqual(200);
    for (const cell of await pattern(ana)) await ana.move({ type: 'pick', cell });
    const { result } = (await ana.move({ type: 'give-up' })).update;
    expect(result).toMatchObject({ cleared: 1, errors: 0 });
    expect((await arcade.replay(ana.table.id)).players[0].result.timeMs).toBe(result.timeMs);
  });

  test('gives its result to whoever asks for it, until it is dismissed', async ({ expect }) => {
    const ana = await arcade.player(null);
    const resume = async (orResult) => {
      const { error, update } = await ana.ask('solo:resume', { game: 'wordle', orResult });
      return error?.code ?? update.view.board.phase;
    };
    await ana.ask('solo:start', { game: 'wordle' });
    await arcade.solve(ana);
    expect([await resume(), await resume(true)]).toEqual(['no-such-table', 'won']);
    await ana.ask('solo:dismiss', { table: ana.table.id });
    expect(await resume(true)).toBe('no-such-table');
  });

  test('that was never touched is in no history and no statistics', async ({ expect }) => {
    const ana = await arcade.player('Ana');
    await ana.ask('solo:start', { game: 'wordle' });
    await ana.act({ type: 'leave' });
    expect((await ana.get('/me/history')).games).toEqual([]);
    await ana.ask('solo:start', { game: 'wordle' });
    await arcade.solve(ana, 2);
    await ana.ask('solo:start', { game: 'wordle' });
    for (const word of WRONG) await ana.guess(word);
    expect((await ana.get('/me/records/wordle')).records).toMatchObject([
      { won: true, tries: 3 },
      { won: false, tries: 6 },
    ]);
  });

  test("of memory adds to the account's runs and bests, by look and mode", async ({ expect }) => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    for (const [look, errors] of [
      ['colors', 2],
      ['colors', 0],
      ['colors', 1],
      ['plain', 1],
    ]) {
      await ana.ask('solo:start', { game: 'memory', options: { look, pace: PACE } });
      const lit = await pattern(ana);
      const dark = [...Array(16).keys()].filter((cell) => !lit.includes(cell));
      for (const cell of [...dark.slice(0, errors), ...lit]) await ana.move({ type: 'pick', cell });
      await ana.move({ type: 'give-up' });
    }
    const { bests, runs } = await ana.get('/me/records/memory');
    expect(runs.map(({ errors }) => errors)).toEqual([2, 0, 1, 1]);
    expect(bests).toEqual([
      { mode: 'pattern', look: 'colors', level: 1, errors: 0, timeMs: runs[1].timeMs },
      { mode: 'pattern', look: 'plain', level: 1, errors: 1, timeMs: runs[3].timeMs },
    ]);
    expect(await bea.get('/me/records/memory')).toEqual({ bests: [], runs: [] });
  });
});
