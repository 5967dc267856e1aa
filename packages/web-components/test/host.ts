import { launchChromium } from '@recreo/browsers/chromium';
import { serveSite } from '@recreo/browsers/site';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const BUILT = new URL('../dist/browser/', import.meta.url).pathname;
const EVENTS = ['play', 'start', 'update', 'end', 'leave', 'share', 'locked', 'warning', 'error'];

/** Core and the words as globals, for a test that plays the part of a host's own script. */
const hostScript = () =>
  buildSync({
    stdin: {
      contents: `export * from '@recreo/core';
        export * from '@recreo/words-es/five-letters';
        export * from '@recreo/words-es/six-letters';`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    globalName: 'core',
    write: false,
  }).outputFiles[0].text;

function recordEvents(names) {
  window.fired = [];
  for (const name of names) {
    document.addEventListener(`recreo-${name}`, ({ detail }) => {
      const { error } = detail;
      window.fired.push({
        name,
        ...detail,
        ...(error && { error: `${error.code}: ${error.message}` }),
      });
    });
  }
}

/**
 * After a screen changes, an element drops input until an empty animation ends or its clock has run.
 * An unhurried player waits that out at once; for a hasty one, only the test's clock ends it.
 */
function pace(isHasty) {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    const animation = animate.call(this, keyframes, options);
    if (keyframes === null) animation[isHasty ? 'pause' : 'finish']();
    return animation;
  };
}

/** What a test does to one element, as a player or as its host. */
export function drive(page, selector) {
  const element = page.locator(selector);
  const run = (work, argument) => element.evaluate(work, argument);
  return {
    page,
    element,
    run,
    view: () => run((game) => game.session?.view ?? null),
    result: () => run((game) => game.session?.result ?? null),
    set: (properties) =>
      run((game, values) => Object.assign(game, values).updateComplete, properties),
    part: (name) => element.locator(`[part~="${name}"]`),
    button: (name) => element.getByRole('button', { name, exact: typeof name === 'string' }),
    /** Clicks each button in turn. */
    async click(...names) {
      for (const name of names)
        await element.getByRole('button', { name, exact: typeof name === 'string' }).click();
    },
    text: () => element.locator('.frame > :first-child').innerText(),
    notice: () => element.locator('.notice').textContent(),
    /** What a screen reader has been told. */
    heard: () => element.locator('[role=log] p').allTextContents(),
    fired: (name) =>
      page.evaluate((wanted) => window.fired.filter((event) => event.name === wanted), name),
    /** Types each text, and presses Enter after it. */
    async enter(...texts) {
      for (const text of texts) {
        await page.keyboard.type(text);
        await page.keyboard.press('Enter');
      }
    },
  };
}

/**
 * Real Chromium on pages that embed the built scripts. Time stands still at `time` until a test
 * runs `page.clock`. An uncaught error or a console error fails the test.
 */
export function useHost() {
  const host = { problems: [] };
  let pages = 0;
  beforeAll(async () => {
    host.browser = await launchChromium();
    host.site = await serveSite(BUILT);
    host.site.put('/core.js', hostScript());
    host.site.put('/favicon.ico', '');
  });
  afterEach(async () => {
    await Promise.all(host.browser.contexts().map((context) => context.close()));
    expect(host.problems.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await host.browser.close();
    host.site.close();
  });

  host.launch = (args) => launchChromium({ args });

  host.visit = async (context, url, selector) => {
    const page = await context.newPage();
    page.on('pageerror', (error) => host.problems.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !/Failed to load resource/.test(message.text()))
        host.problems.push(message.text());
    });
    await page.goto(url);
    return {
      ...drive(page, selector),
      context,
      site: host.site,
      url,
      anotherTab: () => host.visit(context, url, selector),
    };
  };

  host.open = async (
    markup,
    {
      time = '2026-01-15T12:00Z',
      lang = 'es',
      hasty = false,
      before,
      headers,
      scripts,
      browser = host.browser,
      ...options
    } = {},
  ) => {
    const tag = /<(recreo-\w+)/.exec(markup)?.[1] ?? 'recreo-wordle';
    const context = await browser.newContext({ timezoneId: 'UTC', ...options });
    context.setDefaultTimeout(15_000);
    if (time) {
      await context.clock.install({ time: Date.parse(time) - 60_000 });
      await context.clock.pauseAt(Date.parse(time));
    }
    await context.addInitScript(recordEvents, EVENTS);
    if (hasty !== null) await context.addInitScript(pace, hasty);
    if (before) await context.addInitScript(before);
    const head = (scripts ?? [tag]).map((name) => `<script src="/${name}.js"></script>`).join('');
    const url = host.site.put(
      `/page-${++pages}.html`,
      `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
       <meta name="viewport" content="width=device-width">${head}<main>${markup}</main>`,
      headers,
    );
    return host.visit(context, url, `${tag} >> nth=0`);
  };
  return host;
}

/** Headless Chromium never hides a tab, so this tells the page what a browser would. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
