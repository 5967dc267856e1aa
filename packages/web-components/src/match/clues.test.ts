import { expect, it } from 'vitest';
import { misfits } from '../../test/boxes.js';
import { useHost } from '../../test/host.js';

const host = useHost();

/** Ana's seat at a match of hangman against Bea, who makes no move. */
async function race(clue, options) {
  const game = await host.open('<recreo-match></recreo-match>', {
    scripts: ['recreo-match', 'core'],
    reducedMotion: 'reduce',
  });
  await game.run(
    (element, [sol, options]) => {
      const { core } = window;
      const themes = [{ id: 'a', name: 'Cielo', words: ['sol'], clues: { sol } }];
      const rules = core.match(core.hangman({ themes, attempts: 1, rounds: 1, ...options }));
      window.table = core.createSession(rules);
      element.session = core.localSeat(rules, window.table, 'ana');
      for (const type of ['join', 'ready'])
        for (const player of ['ana', 'bea']) window.table.send({ type, player });
    },
    [clue, options],
  );
  await game.page.clock.runFor(3000);
  await game.element.focus();
  const end = () => game.page.evaluate(() => window.table.send({ type: 'leave', player: 'bea' }));
  return { ...game, end };
}

it('shows and says a clue, takes the whole word, and gives its outcome', async () => {
  const game = await race('Brilla', { solve: true });
  expect(await game.part('clue').innerText()).toBe('Brilla');
  expect(await game.heard()).toContain('Pista: Brilla');
  await game.enter('sol');
  await game.end();
  expect((await game.fired('end'))[0].words).toEqual([{ word: 'sol', clue: 'Brilla', won: true }]);
});

it.each([
  ['a clue for the end', 'Brilla', 'Brilla'],
  ['a meaning', '', 'Estrella'],
])('keeps %s from a player who missed, until the match is over', async (_, clue, shown) => {
  const game = await race(clue, { clueAt: 'end' });
  await game.set({ meanings: { sol: 'Estrella' } });
  await game.enter('z');
  expect(await game.run(({ shadowRoot }) => shadowRoot.innerHTML)).not.toContain(shown);
  await game.end();
  expect(await game.part('clue').innerText()).toBe(shown);
});

it('fits 300 characters on a phone, with the players and the keyboard', async () => {
  const game = await race('Estrella que da luz y calor a la Tierra. '.repeat(8).slice(0, 300), {
    solve: true,
  });
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
  ]) {
    await game.page.setViewportSize({ width, height });
    const cut = await game.part('clue').evaluate((p) => p.scrollHeight - p.clientHeight);
    expect([width, await game.run(misfits), cut > 1]).toEqual([width, [], false]);
  }
});
