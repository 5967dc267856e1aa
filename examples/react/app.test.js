import { readFileSync } from 'node:fs';
import { withPage } from '@recreo/browsers/visit';
import { createSession, hangman } from '@recreo/core';
import { themes } from '@recreo/words-es/themes';
import { expect, it } from 'vitest';

const { round, hidden } = createSession(hangman({ themes, roundMs: null }), {
  seed: 'ejemplo',
}).state;

it('is rendered on the server, without the secrets', () => {
  const page = readFileSync('dist/index.html', 'utf8');
  expect(page).toContain('<recreo-wordle');
  expect(page).toContain(`<h2>${round.theme}</h2>`);
  expect(page).not.toMatch(new RegExp(`árbol|${round.word}`));
});

it('hydrates, and both games can be won', () =>
  withPage('dist', async (page, { origin }) => {
    await page.goto(origin);
    await page.locator('[part=board]').click();
    expect(await page.locator('.tiles').count()).toBe(5);
    await page.keyboard.type('arbol\n');
    await expect.poll(() => page.getByRole('status').innerText()).toBe('¡Bien hecho!');

    const own = page.getByRole('region', { name: 'Ahorcado' });
    for (const name of new Set(hidden.replaceAll(' ', '')))
      await own.getByRole('button', { name }).click();
    expect(await own.innerText()).toContain(`${round.word}\n\n¡Acertaste!`);
  }));
