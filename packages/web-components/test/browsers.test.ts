// Plays each game in the engines other than Chromium's, with real clicks and keys.
import { setTimeout as pause } from 'node:timers/promises';
import { openFirefox } from '@recreo/browsers/firefox';
import { serveSite } from '@recreo/browsers/site';
import { openWebKit } from '@recreo/browsers/webkit';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { misfits, underNotice } from './boxes.js';
import { BREATH_MS, pageWith } from './visitor.js';

const WATCHER = `<script>
  const seen = { errors: [], lit: [] };
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  addEventListener('recreo-update', ({ detail: { view } }) => view.lit?.length && (seen.lit = view.lit));
</script>`;
const ELEMENT = `document.querySelector('main > *')`;

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('in %s', (_, openBrowser) => {
  let tab, site;
  beforeAll(async () => {
    site = await serveSite('dist/browser');
    tab = await openBrowser();
  });
  afterEach(async () => expect(await tab.evaluate('seen.errors')).toEqual([]));
  afterAll(async () => {
    site?.close();
    await tab?.close();
  });

  const open = (markup) => tab.goto(site.put('/game.html', pageWith(markup) + WATCHER));
  const read = (name) => tab.evaluate(`${ELEMENT}.session.${name}`);

  /** Clicks the middle of a part: the one with this text, or at this index. */
  async function click(part, which = 0) {
    const pick =
      typeof which === 'number'
        ? `at(${which})`
        : `find((one) => one.textContent.trim() === '${which}')`;
    const box = () =>
      tab.evaluate(
        `[...${ELEMENT}.shadowRoot.querySelectorAll('[part~=${part}]')].${pick}?.getBoundingClientRect().toJSON()`,
      );
    await expect.poll(box).toBeTruthy();
    await pause(BREATH_MS);
    const { x, y, width, height } = await box();
    await tab.click(x + width / 2, y + height / 2);
  }

  it('plays Wordle, across a reload', async () => {
    const markup = '<recreo-wordle answer="árbol"></recreo-wordle>';
    await open(markup);
    await click('key', 'G');
    await tab.type('atos\n');
    await expect.poll(() => read('view.rows.length')).toBe(1);
    await open(markup);
    await click('key', 'A');
    await tab.type('rbol\n');
    await expect.poll(() => read('result')).toMatchObject({ won: true, errors: 1 });
  });

  it('plays hangman', async () => {
    await open('<recreo-hangman words="niño" rounds="1"></recreo-hangman>');
    await click('primary', 'Jugar');
    await click('key', 'Ñ');
    await tab.type('z\nn\ni\no\n');
    await expect.poll(() => read('result')).toMatchObject({ won: true, errors: 1 });
  });

  it("keeps hangman's drawing off the line under it, and a notice on the drawing", async () => {
    await open('<recreo-hangman words="niño"></recreo-hangman>');
    await click('primary', 'Jugar');
    await click('key', 'Z');
    await click('key', 'Z');
    await expect
      .poll(() => tab.evaluate(`${ELEMENT}.shadowRoot.querySelector('.notice').hidden`))
      .toBe(false);
    expect(await tab.evaluate(`[(${misfits})(${ELEMENT}), (${underNotice})(${ELEMENT})]`)).toEqual([
      [],
      [],
    ]);
  });

  it('plays the memory grid', async () => {
    await open(
      `<recreo-memory levels='[{"rows":3,"cols":3,"targets":2,"decoys":2}]'></recreo-memory>`,
    );
    await click('primary', 'Jugar');
    await click('primary', 'Empezar');
    await expect.poll(() => read('view.phase')).toBe('recalling');
    for (const cell of await tab.evaluate('seen.lit')) await click('cell', cell);
    await expect.poll(() => read('result')).toMatchObject({ won: true, errors: 0 });
  });
});
