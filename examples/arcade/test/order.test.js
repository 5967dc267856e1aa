import { match, wordle } from '@recreo/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { skillAfter, unrated } from '../src/server/rankings/ratings.ts';
import { outcomeOf } from '../src/server/rankings/results.ts';
import { seatAll, startMatch, until, WRONG } from './arcade.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';
import { useArcade } from './use-arcade.js';

const ENDINGS = ['solves', 'leaves', 'gives up'];
const plan = fc.record({ misses: fc.nat(3), ending: fc.constantFrom(...ENDINGS) });
const plans = (maxLength) => fc.array(plan, { minLength: 2, maxLength });

function actionsOf({ misses, ending }, answer) {
  const move = (action) => ({ type: 'move', action });
  const last = {
    solves: move({ type: 'guess', word: answer }),
    leaves: { type: 'leave' },
    'gives up': move({ type: 'give-up' }),
  };
  return [...WRONG.slice(0, misses).map((word) => move({ type: 'guess', word })), last[ending]];
}

/** Among equals, a better place gets more and an equal place the same. Only first place wins. */
function expectOneOrder(rows) {
  for (const a of rows) {
    expect(a.won).toBe(a.place === 1 && a.cleared > 0);
    for (const b of rows)
      expect(Math.sign(+(a.points - b.points).toFixed(6)) + 0).toBe(Math.sign(b.place - a.place));
  }
}

test('in any match, verdicts and ratings follow the places', () => {
  const rules = match(wordle({ words: { answers: ['gatos'], guesses: WRONG } }), {
    countdownMs: 0,
  });
  const skill = fc.record({
    mu: fc.integer({ min: 5, max: 45 }),
    sigma: fc.integer({ min: 1, max: 8 }),
  });
  const property = fc.property(plans(16), skill, (all, before) => {
    const steps = [
      ...['join', 'ready'].flatMap((type) => all.map((_, seat) => [seat, { type }])),
      ...all.flatMap((one, seat) => actionsOf(one, 'gatos').map((action) => [seat, action])),
    ];
    // All at one instant, so that many places are shared.
    const state = steps.reduce(
      (from, [seat, action]) => rules.step(from, { ...action, player: `p${seat}` }, 0).state,
      rules.start(''),
    );
    const rivals = rules.view(state).players.map((player) => ({
      ...before,
      ...outcomeOf({ kind: 'quick' }, rules, state, player),
    }));
    expectOneOrder(rivals.map((rival) => ({ ...rival, points: skillAfter(rival, rivals).mu })));
  });
  fc.assert(property, { seed: 2026, numRuns: 150 });
});

test('a shared second place gets more than fifth', () => {
  const rivals = [1, 2, 2, 2, 5, 6].map((place) => ({ ...unrated(''), place }));
  const changes = rivals.map((rival) => Math.round((skillAfter(rival, rivals).mu - 25) * 40));
  expect(changes).toEqual([105, 21, 21, 21, -63, -105]);
});

describe.concurrent.each(ENGINES)('one order on %s', (engine) => {
  const arcade = useArcade(engine);
  const lastGame = async (player) => (await player.get('/me/history')).games[0];

  test.for(fc.sample(plans(4), { seed: 7, numRuns: 5 }))(
    'the screen, the history and the rating agree in match %#',
    async (all, { expect }) => {
      const players = await arcade.players(...all.map((_, seat) => `P${seat}`));
      await startMatch('wordle', players);
      const { answer } = await arcade.secrets(players[0].table.id);
      for (const [seat, one] of all.entries())
        for (const action of actionsOf(one, answer)) await players[seat].act(action);
      await until(() => players.every(({ view }) => view.phase === 'over'));

      const games = await Promise.all(players.map(lastGame));
      for (const [seat, { id, view, update }] of players.entries()) {
        const { place } = view.players.find((player) => player.id === id);
        const left = all[seat].ending !== 'solves';
        expect(games[seat]).toMatchObject({ place, won: update.result.won, left });
      }
      expectOneOrder(games.map((game) => ({ ...game, points: game.ratingChange ?? 0 })));
    },
  );

  test('a match in which nothing is cleared moves no rating, whoever leaves', async ({
    expect,
  }) => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await startMatch('wordle', [ana, bea]);
    await bea.act({ type: 'leave' });
    for (const word of WRONG) await ana.guess(word);
    for (const player of [ana, bea]) {
      expect(await lastGame(player)).toMatchObject({ place: 1, won: false, rating: null });
      expect((await player.get('/me')).rating.matches).toBe(0);
    }
  });

  test('a rival who has gone is shown as away and then is out, and a deleted one at once', async ({
    expect,
  }) => {
    const players = await arcade.players('Ana', 'Bea', 'Eva', 'Ivo');
    const [ana, bea, eva, ivo] = players;
    await startMatch('wordle', players);
    const hasLeft = ({ id }) => ana.view.players.find((player) => player.id === id).left;
    for (const { socket } of [bea, ivo]) socket.close();
    expect((await eva.account('delete', { password: PASSWORD })).status).toBe(204);
    await until(() => hasLeft(eva) && ana.profiles[bea.id].away && ana.profiles[ivo.id].away);
    expect(ana.profiles[eva.id]).toMatchObject({ deleted: true, name: '' });
    expect(hasLeft(bea)).toBe(false);

    await ivo.resume();
    await until(() => !ana.profiles[ivo.id].away);
    await until(() => hasLeft(bea), 90_000);
    expect([hasLeft(ana), hasLeft(ivo)]).toEqual([false, false]);
  });

  test('a rematch tells the third player, and waits for them', async ({ expect }) => {
    const players = await arcade.players(null, null, null);
    const [ana, bea, eva] = players;
    await startMatch('wordle', players);
    const { id: table } = ana.table;
    for (const player of players) await arcade.solve(player);
    for (const player of [ana, bea]) {
      await player.ask('match:rematch', { table });
      await player.act({ type: 'ready' });
    }
    expect(bea.view.phase).toBe('lobby');
    await until(() => eva.heard.some(({ rematch }) => rematch));
    expect((await eva.ask('match:rematch', { table })).table).toEqual(ana.table);
    await startMatch(null, [eva]);
    expect(eva.view.players).toHaveLength(3);
  });

  test("a newcomer's name comes before the news that they have joined", async ({ expect }) => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await seatAll('wordle', [ana, bea]);
    await until(() => ana.view.players.length === 2);
    const first = ana.heard.find((message) => JSON.stringify(message).includes(bea.id));
    expect(first.profiles[bea.id].name).toBe('Bea');
  });
});
