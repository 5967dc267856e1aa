import { launchChromium } from '@recreo/browsers/chromium';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

/** Gives a way to open phones in one Chromium. An error in any of their pages fails the test. */
export function usePhones(arcade) {
  const problems = [];
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A phone, logged in as `player` if there is one. `tab` opens another page on it. */
  return async function phone(player, locale = 'es', options = {}) {
    const { url } = arcade.server;
    const context = await browser.newContext({
      locale,
      baseURL: url,
      viewport: { width: 320, height: 568 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(45_000);
    const [name, value] = player?.cookie.split('=') ?? [];
    if (player) await context.addCookies([{ name, value, url }]);
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (line) => {
      if (line.type() === 'error' && !/Failed to load resource|WebSocket/.test(line.text()))
        problems.push(line.text());
    });
    const tab = async () => ({ ...handle(await context.newPage()), tab });
    return tab();
  };
}

function handle(page) {
  return {
    page,
    press: (name) => page.getByRole('button', { name, exact: true }).first().click(),
    follow: (name) => page.getByRole('link', { name, exact: true }).first().click(),
    reads: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    async guess(word) {
      await page.locator('[part=keyboard]').waitFor();
      await page.locator('.frame[data-guarded]').waitFor({ state: 'detached' });
      await page.keyboard.insertText(word);
      await page.keyboard.press('Enter');
    },
    /** Fills the fields of one form, and sends it. */
    async submit(fields) {
      for (const [name, value] of Object.entries(fields))
        await page.locator(`[name=${name}]`).first().fill(value);
      await page.keyboard.press('Enter');
    },
    /** Checks the screen that the page is on. */
    async see(screen) {
      await page.evaluate(axe.source);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate(() => window.axe.run());
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
            `${screen}, ${colorScheme}`,
          )
          .toEqual([]);
      }
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
        .toBeLessThanOrEqual(320);
    },
  };
}
