import { withPage } from '@recreo/browsers/visit';
import { dailyAnswer, fold } from '@recreo/core';
import { fiveLetters } from '@recreo/words-es/five-letters';
import { expect, it } from 'vitest';

const answerOn = (day) => fold(dailyAnswer(fiveLetters.answers, day));

it('is typed at, saved, counted and shared, with no element', () =>
  withPage(
    'dist',
    async (page, { origin }) => {
      const open = async (date) => {
        await page.clock.setFixedTime(date);
        await page.goto(`${origin}/daily.html`);
        await page.getByRole('heading').waitFor();
      };
      const marked = () => page.locator('.board :is(.correct, .present, .absent)').count();

      await open('2026-01-11T12:00Z');
      expect(await page.evaluate(() => customElements.get('recreo-wordle'))).toBeUndefined();
      await page.keyboard.type('aeiou\n');
      await expect.poll(() => page.locator('.news').innerText()).toContain('diccionario');
      for (let count = 0; count < 5; count++) await page.keyboard.press('Backspace');
      for (const name of [...'gatos', 'Enviar'])
        await page.getByRole('button', { name, exact: true }).click();
      await expect.poll(marked).toBe(5);

      await open('2026-01-11T13:00Z');
      expect(await marked()).toBe(5);
      await page.keyboard.type(`${answerOn(10)}\n`);
      await page.getByRole('button', { name: 'Compartir' }).click();
      await page.getByRole('button', { name: 'Copiado' }).waitFor();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
        /^Recreo 10 2\/6\n\n.+\n🟩🟩🟩🟩🟩$/,
      );

      await open('2026-01-12T12:00Z');
      expect(await marked()).toBe(0);
      await page.keyboard.type(`${answerOn(11)}\n`);
      await page.getByText('Racha: 2').waitFor();
    },
    { timezoneId: 'UTC', permissions: ['clipboard-read', 'clipboard-write'] },
  ));
