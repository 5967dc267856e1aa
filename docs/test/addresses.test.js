import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withPage } from '@recreo/browsers/visit';
import { expect, it } from 'vitest';
import { SITE as folder } from './build-site.js';

/** What the first release published under builder/. Other people's pages point to these. */
const PUBLISHED = [
  ...['index.html', 'play.html', 'page.css', 'builder.js', 'play.js', 'NOTICE.md', 'recreo.css'],
  ...['recreo.js', 'recreo-hangman.js', 'recreo-match.js', 'recreo-memory.js', 'recreo-wordle.js'],
];

const PAGES =
  `arcade architecture calendar chat-bot clues docentes elements frameworks getting-started
hangman index languages laws limits matches memory messages newspaper own-elements
own-game own-words performance releasing remote saves server solver spanish-words teachers
theming wordle api/index api/modules/_recreo_core api/functions/_recreo_core.createSession`.split(
    /\s+/,
  );

it('keeps the address of every published page', () => {
  expect(PAGES.filter((page) => !existsSync(join(folder, `${page}.html`)))).toEqual([]);
});

it('keeps every published file of the builder', () => {
  expect(readdirSync(join(folder, 'builder'))).toEqual(expect.arrayContaining(PUBLISHED));
});

it('hands out links under builder/, and opens one of the first release', () =>
  withPage(folder, async (page, { origin }) => {
    await page.goto(`${origin}/builder/`);
    expect(await page.inputValue('#snippet')).toContain(`src="${origin}/builder/recreo-`);
    expect(await page.inputValue('#iframe')).toContain(`src="${origin}/builder/play.html#format=`);

    await page.goto(`${origin}/builder/play.html#format=1&game=hangman&words=sol&theme=Cielo`);
    await page.getByRole('button', { name: 'Jugar' }).click();
    expect(await page.locator('[part=theme]').innerText()).toContain('Cielo');
  }));
