import { withPage } from '@recreo/browsers/visit';
import { dailyAnswer, fold } from '@recreo/core';
import { puzzleHandler } from '@recreo/core/server';
import { memoryStore } from '@recreo/core/stores';
import { checkLaws } from '@recreo/core/testing';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { duoPuzzle } from './src/puzzle.js';

const game = duoPuzzle.game({ word: dailyAnswer(duoPuzzle.words, 10) });
const answersOf = (seed) => game.start(seed).boards.map(({ answer }) => fold(answer));

it('obeys the laws', () => {
  const word = fc.constantFrom(...duoPuzzle.words.slice(0, 30), answersOf('')[0], 'aeiou');
  checkLaws(game, fc.record({ type: fc.constant('guess'), word }));
});

it("today's two words are solved with the same guesses, kept, counted and shared", () =>
  withPage(
    'dist',
    async (page, { origin }) => {
      const [first, second] = answersOf('duo/10');
      const marked = (board) =>
        page.locator('.grid').nth(board).locator('.correct, .present, .absent').count();
      await page.clock.setFixedTime('2026-01-11T12:00Z');
      await page.goto(origin);
      await page.locator('[part=board]').click();
      await page.keyboard.type(`gatos\n${second}\n`);
      await expect.poll(() => marked(1)).toBe(10);

      await page.reload();
      await page.locator('[part=board]').click();
      await page.keyboard.type(`${first}\n`);
      await page.locator('[part=result]').waitFor();
      expect([await marked(0), await marked(1)]).toEqual([15, 10]);

      await page.evaluate(() =>
        addEventListener('recreo-share', (event) => {
          event.preventDefault();
          window.shared = event.detail.text;
        }),
      );
      await expect
        .poll(async () => {
          await page.getByRole('button', { name: 'Compartir' }).click();
          return page.evaluate('window.shared');
        })
        .toBe('Dúo 10 3/7\n\n3️⃣2️⃣');
      await page.locator('[part~=statistics-button]').click();
      expect(await page.locator('[part~=frame]').innerText()).toMatch(/Racha\s+1|1\s+Racha/);
    },
    { timezoneId: 'UTC', reducedMotion: 'reduce' },
  ));

it('plays on a server, which shows no word before the end', () =>
  withPage('dist', async (page, { origin }) => {
    const handler = puzzleHandler(duoPuzzle, { store: memoryStore(), player: () => 'ana' });
    await page.route('**/api*', async (route) => {
      const request = route.request();
      const init = {
        method: request.method(),
        headers: request.headers(),
        body: request.postData(),
      };
      const response = await handler(new Request(request.url(), init));
      await route.fulfill({ status: response.status, json: await response.json() });
    });
    await page.goto(origin);
    await page.locator('recreo-duo').evaluate((element) => (element.server = '/api'));
    await page.locator('[part=board]').click();
    await page.keyboard.type('gatos\n');
    await expect
      .poll(() => page.locator('.grid :is(.correct, .present, .absent)').count())
      .toBe(10);
    const { view } = await handler.puzzles.player('ana').open();
    expect(view.boards.map(({ rows, answer }) => [rows.length, answer])).toEqual([
      [1, null],
      [1, null],
    ]);
  }));
