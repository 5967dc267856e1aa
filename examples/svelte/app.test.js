import { withPage } from '@recreo/browsers/visit';
import { fold } from '@recreo/core';
import { themes } from '@recreo/words-es/themes';
import { expect, it } from 'vitest';

it('a round is won with keys and taps, and the next one begins', () =>
  withPage('dist', async (page, { origin }) => {
    await page.goto(origin);
    const name = await page.getByRole('heading').innerText();
    const { words } = themes.find((theme) => theme.name === name);
    const tried = new Set();

    /** A letter of a word of the theme that fits the board, as a player who knows the list would try. */
    async function nextLetter() {
      const shown = fold(await page.locator('.word').textContent());
      const hide = (word) => fold(word).replace(/\p{L}/gu, (one) => (tried.has(one) ? one : '_'));
      const fitting = words.filter((word) => hide(word) === shown).map((word) => fold(word));
      const count = (letter) => fitting.filter((word) => word.includes(letter)).length;
      const letters = fitting
        .join('')
        .match(/\p{L}/gu)
        .filter((one) => !tried.has(one));
      return letters.sort((a, b) => count(b) - count(a))[0];
    }

    while (!(await page.getByRole('button', { name: 'Continuar' }).isVisible())) {
      const letter = await nextLetter();
      if (tried.size === 0 && letter !== 'ñ') {
        await page.keyboard.type(letter);
        await page.getByText(`Pulsa Intro para probar la ${letter}`).waitFor();
        await page.keyboard.press('Enter');
      } else await page.getByRole('button', { name: letter, exact: true }).click();
      tried.add(letter);
    }
    expect(words).toContain(await page.locator('.word').textContent());
    await page.keyboard.press('x');
    await page.getByText('Ronda 2 ·').waitFor();
  }));
