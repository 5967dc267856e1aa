import { describe, expect, test } from 'vitest';
import { ENGINES } from './store.js';
import { ownArcade } from './use-arcade.js';

const quick = async (player) => (await player.ask('match:quick', { game: 'wordle' })).table.id;

describe.each(ENGINES)('a quick room on %s', (engine) => {
  /** Ana and Bea are in a countdown that outlasts the test, and Eva and Ivo are in no room. */
  async function countdown() {
    const arcade = await ownArcade(engine);
    const [ana, bea, eva, ivo] = await arcade.players(null, null, null, null);
    const table = await quick(ana);
    await arcade.restart(() =>
      arcade.store.run(
        `update tables set options = replace(options, '"countdownMs":3000', '"countdownMs":600000')`,
      ),
    );
    await Promise.all([ana.resume(), bea.connect(), eva.connect(), ivo.connect()]);
    await quick(bea);
    for (const player of [ana, bea]) await player.act({ type: 'ready' });
    expect(bea.view.phase).toBe('countdown');
    return { table, bea, eva, ivo };
  }

  test.for([{ type: 'leave' }, { type: 'ready', ready: false }])(
    'takes the very next player once %j calls off its countdown',
    async (action) => {
      const { table, bea, eva } = await countdown();
      await bea.act(action);
      expect(await quick(eva)).toBe(table);
    },
  );

  test('takes nobody during its countdown, and afterwards comes before a newer room', async () => {
    const { table, bea, eva, ivo } = await countdown();
    expect(await quick(eva)).not.toBe(table);
    await bea.act({ type: 'leave' });
    expect(await quick(ivo)).toBe(table);
  });
});
