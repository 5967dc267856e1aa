import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PAGES, visit } from './formats/pages.js';
import { useHost } from './host.js';

const host = useHost();

// What players stored with a release, and what it showed them: never edit or record these again.
describe.each(['local-storage-1-played', 'local-storage-1-exercises'])('%s', (file) => {
  const { storage, secrets, shown } = JSON.parse(
    readFileSync(new URL(`formats/${file}.json`, import.meta.url), 'utf8'),
  );

  it.each(Object.keys(shown))('%s shows what it showed', async (name) => {
    const player = await visit(host.browser, host.site, name, storage);
    expect(await PAGES[name].look(player, secrets[name])).toEqual(shown[name]);
    expect(await player.page.pageErrors()).toEqual([]);
  });
});
