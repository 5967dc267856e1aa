import { launchFirefox } from '@recreo/browsers/firefox';
import { serveSite } from '@recreo/browsers/site';
import { afterAll, beforeAll, expect, it } from 'vitest';

let browser, site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchFirefox(), serveSite('dist/browser')]);
});
afterAll(async () => {
  await browser?.close();
  site?.close();
});

async function open(markup) {
  const page = await browser.newPage();
  await page.goto(
    site.put(
      '/game.html',
      `<!doctype html><meta charset="utf-8"><script src="/recreo.js"></script>${markup}`,
    ),
  );
  const find = (selector) => page.waitForSelector(`>>> ${selector}`);
  return {
    page,
    click: async (selector) => (await find(selector)).click(),
    read: (name) => page.evaluate((name) => document.body.firstElementChild.session[name], name),
    async enter(...texts) {
      for (const text of texts) {
        await page.keyboard.type(text);
        await page.keyboard.press('Enter');
      }
    },
  };
}

it('plays Wordle', async () => {
  const game = await open('<recreo-wordle answer="árbol"></recreo-wordle>');
  await game.click('[aria-label=G]');
  await game.enter('atos', 'arbol');
  expect(await game.read('result')).toMatchObject({ won: true, errors: 1 });
});

it('plays hangman', async () => {
  const game = await open('<recreo-hangman words="niño" rounds="1"></recreo-hangman>');
  await game.click('.primary');
  await game.click('[aria-label=Ñ]');
  await game.enter(...'znio');
  expect(await game.read('result')).toMatchObject({ won: true, errors: 1 });
});

it('plays the memory grid', async () => {
  const game = await open(
    `<recreo-memory levels='[{"rows":3,"cols":3,"targets":2,"decoys":2}]'></recreo-memory>`,
  );
  await game.page.evaluate(() => {
    addEventListener(
      'recreo-update',
      ({ detail: { view } }) => view.lit.length && (window.lit = view.lit),
    );
  });
  await game.click('.primary');
  await game.click('.field .primary');
  await expect.poll(async () => (await game.read('view')).phase).toBe('recalling');
  const cells = await game.page.$$('>>> .cell');
  for (const cell of await game.page.evaluate(() => window.lit)) await cells[cell].click();
  expect(await game.read('result')).toMatchObject({ won: true, errors: 0 });
});
