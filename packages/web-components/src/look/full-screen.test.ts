import { describe, expect, it } from 'vitest';
import { fontSize, misfits } from '../../test/boxes.js';
import { useHost } from '../../test/host.js';

const host = useHost();
const WORDLE = '<recreo-wordle answer="gatos" fullscreen-button></recreo-wordle>';
const PROJECTOR = { viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' };
const WHOLE = { x: 0, y: 0, ...PROJECTOR.viewport };

function likeAnIphone() {
  delete Document.prototype.fullscreenEnabled;
  delete Element.prototype.requestFullscreen;
}

async function enlarge(game) {
  await game.button('Pantalla completa').click();
  await game.button('Salir de pantalla completa').waitFor();
}

it('has no button unless the host asks, and names it in each language', async () => {
  const game = await host.open('<recreo-memory></recreo-memory>', { lang: 'en' });
  expect(await game.part('fullscreen-button').count()).toBe(0);
  await game.set({ fullscreenButton: true });
  await game.button('Full screen').click();
  await game.button('Exit full screen').waitFor();
  await game.set({ lang: 'ca' });
  await game.button('Surt de la pantalla completa').waitFor();
});

it.each(['hangman', 'wordle', 'memory', 'match'])('takes %s to full screen', async (name) => {
  const game = await host.open(`<recreo-${name} fullscreen-button></recreo-${name}>`, PROJECTOR);
  await enlarge(game);
  expect(await game.run((element) => document.fullscreenElement === element)).toBe(true);
  expect(await fontSize(game.element.locator('.screen'))).toBeGreaterThan(36);
});

describe.each([
  ['with the Fullscreen API', undefined],
  ['without it', likeAnIphone],
])('%s', (_, before) => {
  const open = () =>
    host.open(
      `<div style="overflow: hidden; transform: scale(1)">${WORDLE}</div><a href="#">After</a>`,
      { ...PROJECTOR, before },
    );

  it('the game goes on, large, while the page stays as it was', async () => {
    const game = await open();
    const embedded = await game.part('frame').boundingBox();
    await game.element.focus();
    await game.page.keyboard.type('ga');
    await enlarge(game);
    expect([await game.part('frame').boundingBox(), await game.run(misfits)]).toEqual([WHOLE, []]);
    expect(await game.element.boundingBox()).toEqual(embedded);
    expect(await fontSize(game.part('key'))).toBeGreaterThan(44);
    expect(await fontSize(game.part('tile'))).toBeGreaterThan(80);

    await game.enter('tos');
    expect((await game.result()).won).toBe(true);
    await game.button('Salir de pantalla completa').click();
    await game.button('Pantalla completa').waitFor();
    expect(await game.part('frame').boundingBox()).toEqual(embedded);
  });

  it.each([
    ['takes the button away', (element) => element.removeAttribute('fullscreen-button')],
    ['moves the element', (element) => void document.body.append(element)],
  ])('it ends when the host %s', async (_, change) => {
    const game = await open();
    await enlarge(game);
    await game.run(change);
    await game.button('Salir de pantalla completa').waitFor({ state: 'detached' });
    await expect.poll(async () => (await game.part('frame').boundingBox()).width).toBe(512);
  });
});

it.each([
  ['Escape', ({ page }) => page.keyboard.press('Escape')],
  ['Tab past the last control', (game) => game.part('fullscreen-button').press('Tab')],
])('without the API, %s uncovers the page', async (_, act) => {
  const game = await host.open(`${WORDLE}<a href="#">After</a>`, { before: likeAnIphone });
  await enlarge(game);
  await act(game);
  await game.button('Pantalla completa').waitFor();
  expect((await game.part('frame').boundingBox()).width).toBe(512);
});

it.each([
  ['fullscreen', 1],
  ["fullscreen 'none'", 0],
])('an iframe with allow="%s" has %i button', async (allow, count) => {
  host.site.put('/framed.html', `<script src="/recreo-wordle.js"></script>${WORDLE}`);
  const { page } = await host.open(`<iframe src="/framed.html" allow="${allow}"></iframe>`);
  const framed = page.frameLocator('iframe');
  await framed.locator('.keyboard').waitFor();
  expect(await framed.locator('[part=fullscreen-button]').count()).toBe(count);
});
