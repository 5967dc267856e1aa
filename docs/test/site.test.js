import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withPage } from '@recreo/browsers/visit';
import axe from 'axe-core';
import { expect, it } from 'vitest';
import { VARIABLES } from '../site/tables/manifest.js';
import { brokenLinks } from './broken-links.js';
import { ROOT as root, SITE as folder } from './build-site.js';
import { expectGame } from './expect-game.js';

const DESKTOP = { width: 1366, height: 900 };
const PHONE = { width: 320, height: 640 };
const SIDEWAYS = { width: 740, height: 360 };

/** Runs `use` with a page and a function that opens one of the site's. It may ask for nothing else. */
const withSite = (use, options = {}) =>
  withPage(
    root,
    async (page, { origin }) => {
      const asked = [];
      page.on('request', (request) => asked.push(request.url()));
      await use(page, (path) => page.goto(`${origin}/recreo/${path}`));
      expect(asked.filter((url) => !url.startsWith(`${origin}/recreo/`))).toEqual([]);
    },
    { viewport: DESKTOP, permissions: ['clipboard-read', 'clipboard-write'], ...options },
  );

async function frameOf(iframe) {
  await iframe.scrollIntoViewIfNeeded();
  await expectGame(iframe.contentFrame(), await iframe.getAttribute('src'));
  return iframe.contentFrame();
}

const marked = (game) =>
  game.locator('[part~=tile]:is([part~=correct], [part~=present], [part~=absent])');

async function guess(page, game, word) {
  await game.locator('[part=board]').click();
  await page.keyboard.type(`${word}\n`);
  await expect.poll(() => marked(game).count()).toBe(5);
}

const styleOf = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), name);

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

it('has no broken link', () => {
  expect(brokenLinks(folder)).toEqual([]);
});

it('fits a small phone on every page, and runs every sample there', () =>
  withSite(
    async (page, open) => {
      let samples = 0;
      for (const name of readdirSync(folder).filter((file) => file.endsWith('.html'))) {
        await open(name);
        for (const [index, iframe] of (await page.locator('iframe').all()).entries()) {
          if (name === 'index.html') await page.getByRole('radio').nth(index).check();
          const body = (await frameOf(iframe)).locator('body');
          const hidden = () => body.evaluate((body) => body.scrollHeight - innerHeight);
          await expect.poll(hidden, { message: name }).toBeLessThanOrEqual(1);
          samples++;
        }
        expect(await page.evaluate(() => document.body.scrollWidth), name).toBe(PHONE.width);
      }
      const written = readdirSync(join(folder, 'samples')).filter((file) => file.endsWith('.html'));
      expect(samples).toBe(written.length);

      await open('limits.html');
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.locator('#VPSidebarNav').getByRole('link', { name: 'Message keys' }).click();
      await page.getByRole('heading', { level: 1, name: 'Message keys' }).waitFor();
    },
    { viewport: PHONE },
  ));

it('shows each game of its front page whole on a phone held sideways, with no scrolling', () =>
  withSite(
    async (page, open) => {
      await open('');
      for (const [index, iframe] of (await page.locator('iframe').all()).entries()) {
        await page.getByRole('radio').nth(index).check();
        const body = (await frameOf(iframe)).locator('body');
        const { x, y, height } = await iframe.boundingBox();
        const choices = await page.getByRole('radiogroup').boundingBox();
        expect(await page.evaluate(() => scrollY)).toBe(0);
        expect(y + height).toBeLessThanOrEqual(SIDEWAYS.height);
        expect(choices.x + choices.width).toBeLessThanOrEqual(x);
        const hidden = () => body.evaluate((body) => body.scrollHeight - innerHeight);
        await expect.poll(hidden).toBeLessThanOrEqual(1);
      }
      expect(await page.evaluate(() => document.body.scrollWidth)).toBe(SIDEWAYS.width);
    },
    { viewport: SIDEWAYS },
  ));

it('has three games to play on its front page, in the chosen language, and six paths', () =>
  withSite(async (page, open) => {
    await open('');
    const frames = await page.locator('iframe').all();
    const hangman = await frameOf(frames[0]);
    await hangman.getByRole('button', { name: 'Jugar' }).click();
    await hangman.locator('[part~=key]', { hasText: 'A' }).click();
    await hangman.locator('[part~=key]:is([part~=hit], [part~=miss])').waitFor();

    await guess(page, await frameOf(frames[1]), 'gatos');

    await page.getByLabel('The language of the games').selectOption('en');
    const memory = await frameOf(frames[2]);
    await memory.getByRole('button', { name: 'Tutorial' }).click();
    await memory.locator('[part~=cell]').first().waitFor();
    await hangman.getByText('Round 1').first().waitFor();

    const paths = await page.locator('.cards section:has(ol a) h3').allInnerTexts();
    expect(paths.map((title) => title.trim())).toEqual([
      'Embed it',
      'Draw your own UI',
      'Teach with it',
      'Run a daily puzzle',
      'Write a bot',
      'Make a game',
    ]);
  }));

it('keeps a sample’s game through a reload, apart from the others, until it starts over', () =>
  withSite(
    async (page, open) => {
      const first = () => frameOf(page.locator('iframe').first());
      await open('getting-started.html');
      await guess(page, await first(), 'gatos');
      expect(await page.locator('.events li').first().innerText()).toMatch(/^recreo-.*gatos/);
      expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('recreo');

      // The same day's word, in the same time zone.
      await open('wordle.html');
      expect(await marked(await first()).count()).toBe(0);

      await open('getting-started.html');
      const game = await first();
      expect(await marked(game).count()).toBe(5);
      await Promise.all([
        page.waitForEvent('framenavigated', (frame) => frame.url().endsWith('started-1.html')),
        page.getByRole('button', { name: 'Start over' }).first().click(),
      ]);
      expect(await marked(await first()).count()).toBe(0);

      await page.getByRole('button', { name: 'Copy' }).first().click();
      await expect.poll(() => clipboard(page)).toMatch(/^<!doctype html>\n<meta[^]*wordle>$/);
    },
    { timezoneId: 'Europe/Madrid' },
  ));

it('plays the sample of a server against a handler that keeps the game', () =>
  withSite(async (page, open) => {
    // As in Firefox.
    await page.addInitScript(() => delete Request.prototype.body);
    await open('newspaper.html');
    await guess(page, await frameOf(page.locator('iframe')), 'gatos');
    await page.reload();
    const game = await frameOf(page.locator('iframe'));
    await expect.poll(() => marked(game).count()).toBe(5);
  }));

it('plays the editor’s word in the sample of a calendar', () =>
  withSite(async (page, open) => {
    await open('calendar.html');
    const game = await frameOf(page.locator('iframe'));
    await guess(page, game, 'reyes');
    await game.locator('[part~=clue]', { hasText: 'han pasado por casa' }).waitFor();
  }));

it('races the reader against the robot of the sample of a match', () =>
  withSite(async (page, open) => {
    await page.clock.install();
    await open('matches.html');
    const match = await frameOf(page.locator('iframe'));
    await match.locator('[part~=primary]').click();
    await page.clock.runFor(10_000);
    await match.locator('[part~=keyboard]').waitFor();
    const { players } = await match.locator('recreo-match').evaluate(({ session }) => session.view);
    const { score, errors } = players.find(({ id }) => id === 'Robot').result;
    expect({ score, errors }).not.toEqual({ score: 0, errors: 0 });
  }));

it('changes a live game from the theme editor, and gives CSS that does the same', () =>
  withSite(async (page, open) => {
    await open('theming.html');
    const editor = page.locator('manual-theme-editor');
    const tile = editor.locator('[part~=tile][part~=correct]').first();
    await tile.waitFor();
    const names = await editor
      .locator('form [name]')
      .evaluateAll((all) => all.map((one) => one.name));
    expect(names.map((name) => `--recreo-${name}`)).toEqual(VARIABLES.map(({ name }) => name));
    await expect.poll(() => editor.locator('[name=surface]').inputValue()).toBe('#ffffff');

    await editor.getByRole('button', { name: 'Slate' }).click();
    await expect.poll(() => editor.locator('[name=background]').inputValue()).toBe('#18212c');
    await editor.locator('[name=correct]').fill('#ff00aa');
    await expect.poll(() => styleOf(tile, 'background-color')).toBe('rgb(255, 0, 170)');

    await editor.getByRole('radio', { name: 'Wordle' }).press('ArrowRight');
    await editor.locator('[part~=key][part~=miss]').first().waitFor();
    expect(await page.evaluate(() => document.activeElement.labels[0].innerText)).toBe('Hangman');
    await editor.locator('[name=background]').fill('#003300');
    await editor.getByRole('button', { name: 'Copy' }).click();
    await expect.poll(() => clipboard(page)).toContain('<recreo-hangman color-scheme="dark">');
    const content = await clipboard(page);
    await open('samples/hangman-1.html');
    await page.addStyleTag({ content });
    expect(await styleOf(page.locator('[part=frame]'), 'background-color')).toBe('rgb(0, 51, 0)');
  }));

it('chats with the bot that its page prints', () =>
  withSite(async (page, open) => {
    await open('chat-bot.html');
    const answers = page.locator('manual-chat .bot');
    await expect.poll(() => answers.allInnerTexts()).toEqual([expect.stringContaining('PERRO')]);
    await page.getByRole('textbox', { name: 'Message' }).fill('/ahorcado e');
    await page.keyboard.press('Enter');
    await expect.poll(() => answers.last().innerText()).toMatch(/La E (no )?está/);
  }));

it('finds a section or a function by search, in either language, and says when there is none', () =>
  withSite(async (page, open) => {
    await open('');
    await page.getByRole('button', { name: 'Search' }).click();
    const field = page.getByRole('searchbox');
    const found = (name) => page.locator('.results').getByRole('link', { name }).first();
    await field.fill('zzzzqqqq');
    await page.getByText('No results for').waitFor();
    await field.fill('pizarra');
    await found('Para docentes').waitFor();
    await field.fill('Quizlet');
    await found('Your own words').waitFor();
    await field.fill('createSession');
    await found('Function: createSession()').click();
    await page.waitForURL('**/recreo/api/functions/_recreo_core.createSession.html*');
  }));

it('follows the device into the dark, takes its samples along, and remembers a switch', () =>
  withSite(
    async (page, open) => {
      const schemes = async () => [
        await styleOf(page.locator('html'), 'color-scheme'),
        await styleOf(
          (await frameOf(page.locator('iframe').first())).locator('[part=frame]'),
          'color-scheme',
        ),
      ];
      await open('hangman.html');
      await expect.poll(schemes).toEqual(['dark', 'dark']);
      await page.getByRole('switch').click();
      await expect.poll(schemes).toEqual(['light', 'light only']);
      await open('memory.html');
      await expect.poll(schemes).toEqual(['light', 'light only']);
    },
    { colorScheme: 'dark' },
  ));

it.each(['light', 'dark'])('breaks no rule of WCAG 2.2 AA that axe knows: %s', (colorScheme) =>
  withSite(
    async (page, open) => {
      for (const name of ['index', 'theming', 'chat-bot', 'docentes']) {
        await open(`${name}.html`);
        await page.waitForFunction(() => customElements.get('manual-chat'));
        await page.evaluate(axe.source);
        // The games have tests of their own.
        const { violations } = await page.evaluate(() =>
          window.axe.run(
            { exclude: ['.game'] },
            { iframes: false, runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
          ),
        );
        const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect(faults, name).toEqual([]);
      }
    },
    { colorScheme },
  ),
);
