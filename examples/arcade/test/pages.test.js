import { launchChromium } from '@recreo/browsers/chromium';
import axe from 'axe-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useArcade } from './use-arcade.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';

/** Notes each level's pattern as it shows, so that a slow machine cannot miss it. */
function notePatterns() {
  document.addEventListener('recreo-update', ({ detail: { view } }) => {
    if (view.board?.lit.length) window.lit = view.board.lit;
    window.asked = view.board?.phase === 'recalling' && view.board.level;
  });
}

async function play(page, levels) {
  for (let level = 1; level <= levels + 1; level++) {
    await page.waitForFunction((wanted) => window.asked === wanted, level, { polling: 50 });
    const lit = await page.evaluate(() => window.lit);
    const dark = [...Array(16).keys()].filter((cell) => !lit.includes(cell));
    for (const cell of level <= levels ? lit : dark.slice(0, 3))
      await page.locator('[part~=cell]').nth(cell).click();
  }
}

describe.each(ENGINES)('pages on %s', (engine) => {
  const arcade = useArcade(engine);

  test('three browsers go from registration, through a memory match, to the ranking', async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const names = ['<i>Ana</i>', 'Bea', 'Eva'];
    const problems = [];
    const pages = await Promise.all(
      names.map(async (name, index) => {
        const page = await browser.newPage({ locale: 'en', baseURL: arcade.server.url });
        page.on('pageerror', ({ message }) => problems.push(message));
        page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
        await page.addInitScript(notePatterns);
        await page.goto('/register');
        await page.locator('[name=name]').fill(name);
        await page.locator('[name=email]').fill(`p${index}@example.com`);
        await page.locator('[name=password]').fill(PASSWORD);
        await page.getByRole('button', { name: 'Register' }).click();
        await page.getByRole('button', { name: 'Quick match' }).first().click();
        await page.locator('[part~=player]').nth(2).waitFor();
        return page;
      }),
    );
    await pages[1].reload();
    for (const page of pages) await page.locator('recreo-match [part~=primary]').click();
    await Promise.all(pages.map((page, index) => play(page, 2 - index)));

    const [winner] = pages;
    await expect.poll(() => winner.locator('[part~=rating]').count()).toBe(3);
    await winner.locator('[slot=over] a').click();
    await expect.poll(() => winner.locator('tbody bdi').allTextContents()).toEqual(names);
    await winner.evaluate(axe.source);
    expect((await winner.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual(
      [],
    );
    expect(problems).toEqual([]);
  });
});
