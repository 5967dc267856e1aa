import { describe, expect, it } from 'vitest';
import { fontSize, misfits } from './boxes.js';
import { PHONE, useHost } from './host.js';
import { TOURS } from './screens.js';

const host = useHost();
const SIDEWAYS = { viewport: { width: 844, height: 390 } };
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const NO_MARGIN = '<style>body { margin: 0 }</style>';

const ROOMS = {
  'a small phone': { size: [320, 568] },
  'a small phone, with the button': { size: [320, 568], fullscreenButton: true, mayScroll: true },
  'a small phone, with double text': { size: [320, 568], text: 32, mayScroll: true },
  'a small phone held sideways': { size: [568, 320], mayScroll: true },
  'a phone, with double text': { size: [390, 844], text: 32, mayScroll: true },
  'an older phone held sideways': { size: [667, 375] },
  'a phone held sideways': { size: [844, 390] },
  'a narrow column of a wide window': { size: [1280, 800], column: 304 },
  'an old projector': { size: [1024, 768], fill: true, fullscreenButton: true },
  'a projector': { size: [1920, 1080], fill: true, fullscreenButton: true },
};

async function moveInto(game, { size: [width, height], ...room }) {
  await game.page.setViewportSize({ width, height });
  await game.run((element, { text = 16, column, fill = false, fullscreenButton = false }) => {
    document.body.style.margin = fill ? '0' : '';
    element.parentNode.style.width = column ? `${column}px` : '';
    element.style.setProperty('--recreo-font-size', `${text}px`);
    return Object.assign(element, { fill, fullscreenButton }).updateComplete;
  }, room);
}

it.each(Object.keys(TOURS))('every screen of %s fits every room', async (name) => {
  const { markup, scripts, walk } = TOURS[name];
  const game = await host.open(markup, { scripts, reducedMotion: 'reduce' });
  const found = [];
  await walk(game, async (screen) => {
    for (const [where, room] of Object.entries(ROOMS)) {
      await moveInto(game, room);
      for (const fault of await game.run(misfits, room))
        found.push(`${screen}, ${where}: ${fault}`);
    }
    await moveInto(game, ROOMS['a small phone']);
  });
  expect(found).toEqual([]);
});

describe('the box', () => {
  const sizeOf = async ({ element }) => {
    const { width, height } = await element.boundingBox();
    return [width, height].map(Math.round);
  };

  it.each([
    ['wordle', [320, 568], [304, 552]],
    ['wordle', [390, 844], [374, 598]],
    ['wordle', [1366, 650], [512, 672]],
    ['wordle', [1920, 1080], [512, 672]],
    ['match', [1920, 1080], [832, 672]],
    // An iframe of the default size, which a script is about to fit to its content.
    ['wordle', [600, 150], [512, 672]],
  ])('of a plain %s in a window of %j is %j', async (name, [width, height], size) => {
    const game = await host.open(`<recreo-${name}></recreo-${name}>`, {
      viewport: { width, height },
    });
    expect(await sizeOf(game)).toEqual(size);
    expect(await fontSize(game.element.locator('.screen'))).toBe(16);
  });

  it.each([
    ['', [1920, 1080]],
    ['width: 700px; height: 300px', [700, 300]],
    ['width: 300px; height: 900px', [300, 900]],
  ])('with fill, in a container of "%s", is %j', async (style, size) => {
    const markup = `<div style="${style}"><recreo-wordle fill></recreo-wordle></div>${NO_MARGIN}`;
    const game = await host.open(markup, PROJECTOR);
    expect([await sizeOf(game), await game.run(misfits)]).toEqual([size, []]);
  });

  it.each([
    ['', PHONE],
    ['', SIDEWAYS],
    ['', PROJECTOR],
    ['fill', PROJECTOR],
    ['style="--recreo-font-size: 32px"', PROJECTOR],
  ])('is held until a late script has run (%s, %j)', async (attribute, device) => {
    const tags = ['hangman', 'wordle', 'memory', 'match'].map(
      (name) => `<recreo-${name} ${attribute}></recreo-${name}>`,
    );
    const markup = `<link rel="stylesheet" href="/recreo.css">${tags.join('')}<p>After</p>`;
    const { page } = await host.open(markup, { scripts: [], ...device });
    const boxes = () =>
      page
        .locator('main > :not(link)')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await boxes();
    await page.addScriptTag({ url: '/recreo.js' });
    await page.getByRole('button', { name: 'Tutorial' }).waitFor();
    expect(await boxes()).toEqual(before);
  });
});

it('text follows the size that the reader has set in the browser', async () => {
  const game = await host.open('<recreo-wordle></recreo-wordle>', {
    viewport: { width: 412, height: 844 },
  });
  const devtools = await game.context.newCDPSession(game.page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(() => fontSize(game.part('key'))).toBeGreaterThan(20);
  expect(await game.run(misfits)).toEqual([]);
  await game.button('Cómo se juega').click();
  expect(await fontSize(game.element.locator('.page p'))).toBe(32);
});

describe.each([
  ['a small phone', PHONE],
  ['a phone held sideways', SIDEWAYS],
])('on %s', (_, device) => {
  async function hangman(words) {
    const game = await host.open(`<recreo-hangman words="${words}"></recreo-hangman>`, device);
    await game.button('Jugar').click();
    expect(await game.run(misfits)).toEqual([]);
    expect(await fontSize(game.part('slot'))).toBeGreaterThanOrEqual(12);
    return game.element.locator('.word > span').evaluateAll((all) =>
      all.map((word) => ({
        lines: new Set([...word.children].map(({ offsetTop }) => offsetTop)).size,
        hasArrow: parseFloat(getComputedStyle(word, '::after').height) > 1,
      })),
    );
  }

  it.each([
    'electroencefalografista',
    'más vale pájaro en mano que ciento volando',
    'quien a buen árbol se arrima buena sombra le cobija y quien madruga encuentra todo cerrado',
  ])('hangman breaks no word of "%s"', async (words) => {
    expect(await hangman(words)).toEqual(
      words.split(' ').map(() => ({ lines: 1, hasArrow: false })),
    );
  });

  it('hangman marks the break in a word that no line can hold', async () => {
    expect(await hangman('pneumonoultramicroscopicsilicovolcanoconiosis')).toEqual([
      { lines: 2, hasArrow: true },
    ]);
  });

  it('Wordle keeps a long word legible on one line', async () => {
    const game = await host.open(
      '<recreo-wordle answer="electrodoméstico"></recreo-wordle>',
      device,
    );
    expect(await game.run(misfits)).toEqual([]);
    expect(await fontSize(game.part('tile'))).toBeGreaterThanOrEqual(12);
  });
});
