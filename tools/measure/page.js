// From script to playable, and from key to paint, in Chromium with the CPU slowed four times.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { withPage } from '@recreo/browsers/visit';
import { buildSync } from 'esbuild';
import { median } from './race.js';

const ROUNDS = 5;
const scripts = dirname(
  createRequire(import.meta.url).resolve('@recreo/web-components/dist/browser/recreo.js'),
);

const EMPTY = `import { html, LitElement } from 'lit';
  customElements.define('recreo-empty', class extends LitElement {
    render() { return html\`<input @input=\${() => this.requestUpdate()}>\`; }
    focus() { this.shadowRoot.querySelector('input').focus(); }
  });`;

const lines = (...texts) => texts.flatMap((text) => [...text, 'Enter']);
const PAGES = {
  empty: { attributes: '', keys: lines('gatos', 'luces') },
  wordle: {
    attributes: 'seed="a" attempts="3"',
    keys: [...lines('gatos', 'luces', 'comes'), 'Tab', 'Tab', 'Enter', ...lines('perro')],
  },
  hangman: { attributes: 'seed="a"', keys: lines('', ...'aeiosr') },
  memory: {
    attributes: `start-level="20" pace='{"readyMs":1,"showMs":300,"perTargetMs":0}' max-errors="none"`,
    keys: ['Enter', 'Enter', ...Array(7).fill(['ArrowRight', 'ArrowDown', 'Enter']).flat()],
  },
};

/** Runs in the page: loads the script, and watches every key and long task after the first paint. */
async function startUp(name) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const code = await (await fetch(`recreo-${name}.js`)).text();
  const element = document.body.firstElementChild;
  const started = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { text: code }));
  await element.updateComplete;
  await painted();
  const playable = performance.now() - started;

  const seen = (window.seen = { playable, keys: [], tasks: [] });
  await painted();
  new PerformanceObserver((list) =>
    seen.tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  addEventListener(
    'keydown',
    ({ timeStamp }) => void painted().then(() => seen.keys.push(performance.now() - timeStamp)),
    true,
  );
  element.focus();
}

await withPage(
  scripts,
  async (page, site) => {
    site.put(
      '/recreo-empty.js',
      buildSync({
        stdin: { contents: EMPTY, resolveDir: import.meta.dirname },
        bundle: true,
        minify: true,
        write: false,
      }).outputFiles[0].text,
    );
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const runs = Object.fromEntries(Object.keys(PAGES).map((name) => [name, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, { attributes, keys }] of Object.entries(PAGES)) {
        await page.goto(
          site.put(
            '/page.html',
            `<!doctype html><body><recreo-${name} ${attributes}></recreo-${name}>`,
          ),
        );
        await page.evaluate(() => localStorage.clear());
        await page.evaluate(startUp, name);
        for (const key of keys) await page.keyboard.press(key, { delay: 150 });
        runs[name].push(await page.evaluate(() => window.seen));
      }
    }
    console.table(
      Object.entries(runs).map(([element, seen]) => ({
        element,
        'script to playable, ms': Math.round(median(seen.map(({ playable }) => playable))),
        'key to paint, ms': Math.round(median(seen.flatMap(({ keys }) => keys))),
        'tasks over 50 ms': median(seen.map(({ tasks }) => tasks.length)),
        'longest, ms': Math.round(median(seen.map(({ tasks }) => Math.max(0, ...tasks)))),
      })),
    );
  },
  { viewport: { width: 360, height: 640 } },
);
