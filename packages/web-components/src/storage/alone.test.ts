import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { bundle } from '../../test/bundle.js';
import { useHost } from '../../test/host.js';

const host = useHost();
const script = bundle(`import { hangman, wordle } from '@recreo/core';
  import { createStoredSession } from '../dist/stored-session.js';
  const words = ['gatos', 'perro', 'luces', 'salsa'];
  const game = wordle({ words: { answers: ['salsa'], guesses: words } });
  window.begin = (options) => void (window.session = createStoredSession(game, options));
  const timed = hangman({ themes: [{ id: '', name: '', words: ['sol'] }] });
  window.beginTimed = () => void (window.session = createStoredSession(timed));
  window.guess = (...tried) => {
    for (const word of tried) session.send({ type: 'guess', word });
    return session.view.rows.map(({ word }) => word);
  };
  begin();`);
beforeAll(() => void host.site.put('/alone.js', script));

it('keeps a game in a page with no element, through reloads and tabs', async () => {
  expect(script).not.toMatch(/lit-html|customElements/);
  const { page, anotherTab } = await host.open('', { scripts: ['alone'] });
  await page.evaluate(`guess('gatos')`);
  await (await anotherTab()).page.evaluate(`guess('perro')`);
  expect(await page.evaluate(`guess('luces')`)).toEqual(['gatos', 'perro', 'luces']);
  await page.reload();
  expect(await page.evaluate('[session.isRestored, guess().length]')).toEqual([true, 3]);

  expect(await page.evaluate(`begin({ key: 'other' }), guess('perro')`)).toEqual(['perro']);
  expect(await page.evaluate(`begin({ storage: 'none' }), guess('salsa')`)).toEqual(['salsa']);
  expect(await page.evaluate(`begin(), guess().length`)).toBe(3);
  await page.evaluate(`begin({ restart: true })`);
  await page.reload();
  expect(await page.evaluate('[session.isRestored, guess()]')).toEqual([false, []]);
  await expect(page.evaluate(`begin({ storage: 'disk' })`)).rejects.toThrow('options.storage');
});

it('keeps the time through a reload or `dispose`, with no `pause` and before any move', async () => {
  const { page } = await host.open('', { scripts: ['alone'] });
  await page.evaluate('beginTimed()');
  await page.clock.runFor(4000);
  await page.reload();
  expect(await page.evaluate('beginTimed(), session.now()')).toBe(4000);
  await page.evaluate(`session.send({ type: 'guess', letter: 's' })`);
  await page.clock.runFor(3000);
  expect(await page.evaluate('session.dispose(), beginTimed(), session.now()')).toBe(7000);
});

it('refuses storage that answers by promise, and says once that a full one saves nothing', async () => {
  const { page } = await host.open('', { scripts: ['alone'] });
  const later = `{ getItem: async () => null, setItem() {} }`;
  await expect(page.evaluate(`begin({ storage: ${later} })`)).rejects.toThrow('answers at once');
  const full = `{ getItem: () => null, setItem: () => JSON.parse('') }`;
  await page.evaluate(`told = 0; begin({ storage: ${full}, onUnsaved: () => told++ })`);
  expect(await page.evaluate(`[guess('gatos', 'perro').length, told]`)).toEqual([2, 1]);
});

it('opens format 1', async () => {
  const stored = readFileSync('test/formats/stored-session-1.json', 'utf8');
  const before = `Object.assign(localStorage, ${stored})`;
  const { page } = await host.open('', { scripts: ['alone'], before });
  expect(await page.evaluate(`begin({ key: 'monday' }), guess()`)).toEqual(['salsa']);
});
