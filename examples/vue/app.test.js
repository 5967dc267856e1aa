import { withPage } from '@recreo/browsers/visit';
import { expect, it } from 'vitest';

it('plays a lesson that Vue binds, and hears of its end', () =>
  withPage('dist', async (page, { origin }) => {
    await page.goto(origin);
    await page.getByLabel('Lección').selectOption('Colores');
    await page.getByRole('button', { name: 'Jugar' }).click();
    const settled = () => page.locator('[part=frame]:not([data-guarded])').waitFor();
    for (let round = 1; round <= 2; round++) {
      expect(await page.locator('[part=theme]').innerText()).toBe(`Ronda ${round} de 2\nColores`);
      const letters = (await page.locator('.slot').count()) === 4 ? 'azul' : 'verd';
      await settled();
      await page.keyboard.type(letters.replace(/./g, '$&\n'));
      await settled();
      if (round === 1) await page.keyboard.press('Space');
    }
    expect(await page.locator('output').innerText()).toContain('Palabras acertadas: 2');
  }));
