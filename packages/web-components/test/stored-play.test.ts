import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PAGES, visit } from './formats/pages.js';
import { useHost } from './host.js';

const host = useHost();

// What players of the first release stored, and what it showed them: never edit or record it again.
const { storage, secrets, shown } = JSON.parse(
  readFileSync(new URL('formats/local-storage-1-played.json', import.meta.url), 'utf8'),
);

it.each(Object.keys(shown))('%s shows what the first release showed', async (name) => {
  const player = await visit(host.browser, host.site, name, storage);
  expect(await PAGES[name].look(player, secrets[name])).toEqual(shown[name]);
  expect(await player.page.pageErrors()).toEqual([]);
});
