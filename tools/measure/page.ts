// From script to playable, and from key to paint, in Chromium with the CPU slowed four times.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { withPage } from '@recreo/browsers/visit';
import { bundle } from './bundle.js';
import type { Timings } from './in-page.js';
import { median } from './race.js';
import { times } from './scripts.js';

const ROUNDS = 5;
const scripts = dirname(
  createRequire(import.meta.url).resolve('@recreo/web-components/dist/browser/recreo.js'),
);

const EMPTY = `import { html, LitElement } from 'lit';
  customElements.define('recreo-empty', class extends LitElement {
    render() { return html\`<input @input=\${() => this.requestUpdate()}>\`; }
    focus() { this.shadowRoot.querySelector('input').focus(); }
  });`;

const lines = (...texts: string[]): string[] =>
  texts.flatMap((text) => [...text.split(''), 'Enter']);
const PAGES = {
  empty: { attributes: '', keys: lines('gatos', 'luces') },
  wordle: {
    attributes: 'seed="a" attempts="3"',
    keys: [...lines('gatos', 'luces', 'comes'), 'Tab', 'Tab', 'Enter', ...lines('perro')],
  },
  hangman: { attributes: 'seed="a"', keys: lines('', 'a', 'e', 'i', 'o', 's', 'r') },
  memory: {
    attributes: `start-level="20" pace='{"readyMs":1,"showMs":300,"perTargetMs":0}' max-errors="none"`,
    keys: ['Enter', 'Enter', ...times(7, ['ArrowRight', 'ArrowDown', 'Enter']).flat()],
  },
};

const IN_PAGE = bundle(`export { startUp } from './in-page.js';`, { globalName: 'inPage' });

await withPage(
  scripts,
  async (page, site) => {
    site.put('/recreo-empty.js', bundle(EMPTY));
    await page.addInitScript(`${IN_PAGE};window.inPage = inPage;`);
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const runs = Object.entries(PAGES).map(([name, plan]) => ({
      name,
      ...plan,
      seen: [] as Timings[],
    }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { name, attributes, keys, seen } of runs) {
        await page.goto(
          site.put(
            '/page.html',
            `<!doctype html><body><recreo-${name} ${attributes}></recreo-${name}>`,
          ),
        );
        await page.evaluate(() => localStorage.clear());
        const timings = await page.evaluateHandle<Timings>(`inPage.startUp('${name}')`);
        for (const key of keys) await page.keyboard.press(key, { delay: 150 });
        seen.push(await timings.jsonValue());
      }
    }
    console.table(
      runs.map(({ name, seen }) => ({
        element: name,
        'script to playable, ms': Math.round(median(seen.map(({ playable }) => playable))),
        'key to paint, ms': Math.round(median(seen.flatMap(({ keys }) => keys))),
        'tasks over 50 ms': median(seen.map(({ tasks }) => tasks.length)),
        'longest, ms': Math.round(median(seen.map(({ tasks }) => Math.max(0, ...tasks)))),
      })),
    );
  },
  { viewport: { width: 360, height: 640 } },
);
