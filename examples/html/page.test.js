import { withPage } from '@recreo/browsers/visit';
import { expect, it } from 'vitest';

it('plays all three games to their end from file://, offline', () =>
  withPage(
    '.',
    async (page) => {
      await page.goto(new URL('index.html', import.meta.url).href);
      const [hangman, wordle, memory] = ['hangman', 'wordle', 'memory'].map((name) =>
        page.locator(`recreo-${name}`),
      );
      const read = (game, name) => game.evaluate(({ session }, name) => session[name], name);

      await wordle.locator('[part=board]').click();
      await page.keyboard.type('gatos\nluces\ncomes\nrojas\ncasas\ncosas\n');
      expect((await read(wordle, 'view')).phase).toBe('lost');

      await hangman.getByRole('button', { name: 'Jugar' }).click();
      // Some word may hold one of these, but none holds nine.
      for (const letter of 'wkxñzjqyfhvgbmpd') {
        if (!(await read(hangman, 'result')).over) await page.keyboard.type(`${letter}\n`);
      }
      expect((await read(hangman, 'view')).outcome).toBe('attempts');

      await memory.getByRole('button', { name: 'Jugar' }).click();
      await memory.getByRole('button', { name: 'Empezar' }).click();
      await memory.locator('.lit').first().waitFor();
      const { lit } = await read(memory, 'view');
      await memory.locator('.recalling').waitFor();
      const dark = [...Array(16).keys()].filter((cell) => !lit.includes(cell));
      for (const cell of dark.slice(0, 5)) await memory.locator('.cell').nth(cell).click();
      expect((await read(memory, 'view')).outcome).toBe('errors');
    },
    { offline: true },
  ));
