import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { bundle } from '../../test/bundle.js';
import { useHost } from '../../test/host.js';

const host = useHost();
const script = bundle(`import { wordle } from '@recreo/core';
  import { createStoredSession } from '../dist/stored-session.js';
  const words = ['gatos', 'perro', 'luces', 'salsa'];
  const game = wordle({ words: { answers: ['salsa'], guesses: words } });
  window.begin = (options) => void (window.session = createStoredSession(game, options));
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

it('opens format 1', async () => {
  const stored = readFileSync('test/formats/stored-session-1.json', 'utf8');
  const before = `Object.assign(localStorage, ${stored})`;
  const { page } = await host.open('', { scripts: ['alone'], before });
  expect(await page.evaluate(`begin({ key: 'monday' }), guess()`)).toEqual(['salsa']);
});
