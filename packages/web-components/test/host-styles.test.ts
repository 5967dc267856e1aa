import { describe, expect, it } from 'vitest';
import { useHost } from './host.js';

const host = useHost();
const WORDLE = '<recreo-wordle answer="gatos" color-scheme="light"></recreo-wordle>';

async function played(markup = WORDLE, device = {}) {
  const game = await host.open(markup, { scripts: ['recreo'], reducedMotion: 'reduce', ...device });
  await game.element.focus();
  await game.enter('salsa');
  return game;
}

describe("the page's CSS", () => {
  const INHERITED = `letter-spacing: 0.5em; word-spacing: 2em; text-transform: lowercase; direction: rtl;
    line-height: 3; text-indent: 3em; white-space: pre; text-align: right; text-align-last: right;
    font-style: italic; font-weight: 100; font-variant: small-caps; font-size-adjust: 0.9; color: red;
    text-shadow: 2px 2px red; -webkit-text-stroke: 1px red; -webkit-text-fill-color: red; fill: red;
    text-emphasis: dot; word-break: break-all; writing-mode: vertical-rl; stroke-dasharray: 2;
    list-style: inside square; cursor: wait; --tile: 9em; --shade: red; --rows: 1; --text: red;
    --type: 3em; --footer: 9em; --widest: 3em; --radius: 0;`;

  const computedStyles = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('*')].map((part) => {
      const style = getComputedStyle(part);
      const names = [...style].filter((name) => !name.startsWith('--'));
      return names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join('\n');
    });

  it.each(['wordle', 'hangman', 'memory'])('changes nothing inside %s', async (name) => {
    const game = await played(`<recreo-${name} fullscreen-button></recreo-${name}>`);
    if (name === 'wordle') await game.button('Cómo se juega').click();
    const before = await game.run(computedStyles);
    // Even on the element itself, as a rule for * is. Its width variable is left to inheritance.
    await game.page.addStyleTag({
      content: `main { ${INHERITED} writing-mode: initial }
        main > * { ${INHERITED.replace('--widest: 3em;', '')} }`,
    });
    expect(await game.run(computedStyles)).toEqual(before);
  });

  it('still hides an element, and keeps the pointer off it', async () => {
    const game = await played(
      `<div style="visibility: hidden; pointer-events: none">${WORDLE}</div>`,
    );
    const inherited = await game.part('keyboard').evaluate((part) => {
      const { visibility, pointerEvents } = getComputedStyle(part);
      return [visibility, pointerEvents];
    });
    expect(inherited).toEqual(['hidden', 'none']);
  });
});

it("a browser's translation is told to leave every text alone", async () => {
  const game = await played();
  const translated = await game.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('*')].filter(({ translate }) => translate).map(String),
  );
  expect([translated, await game.run(({ translate }) => translate)]).toEqual([[], true]);
});

describe("under a browser's forced dark mode", () => {
  /** The colours as painted, which is where that mode acts: computed styles do not show it. */
  const paintedColours = async (locator) =>
    locator.evaluate(
      async (_, bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        canvas.drawImage(picture, 0, 0);
        const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
        return [...new Set(new Uint32Array(data.buffer))].map((pixel) =>
          [0, 8, 16].map((shift) => (pixel >> shift) & 255).join(),
        );
      },
      [...(await locator.screenshot())],
    );

  it('a light element keeps dark letters on yellow', async () => {
    const game = await played(`${WORDLE}<p style="background: #fff">The page</p>`, {
      colorScheme: 'dark',
    });
    const devtools = await game.context.newCDPSession(game.page);
    await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect(await paintedColours(game.page.locator('main > p'))).toContain('18,18,18');
    expect(await paintedColours(game.part('present').first())).toEqual(
      expect.arrayContaining(['31,44,61', '245,189,61', '251,247,238']),
    );
  });
});

describe('in another document', () => {
  const IFRAME = '<iframe width="600" height="700"></iframe>';
  const expectStyled = async (place) => {
    const frame = place.locator('recreo-wordle .frame');
    expect(await frame.evaluate((part) => getComputedStyle(part).backgroundColor)).toBe(
      'rgb(251, 247, 238)',
    );
    expect(await frame.boundingBox()).toMatchObject({ width: 512, height: 672 });
  };

  it('an element keeps its styles and its game, there and back', async () => {
    const game = await played(WORDLE + IFRAME);
    const element = await game.element.elementHandle();
    const framed = game.page.frameLocator('iframe');
    await element.evaluate((moved) => frames[0].document.body.append(moved));
    await expectStyled(framed);
    await framed.getByRole('button', { name: 'G', exact: true }).click();
    await game.enter('atos');
    await element.evaluate((moved) => document.body.append(moved));
    await expectStyled(game.page);
    expect((await game.result()).won).toBe(true);
  });

  it('an element that was never in its own has styles too', async () => {
    const { page } = await host.open(IFRAME);
    await page.evaluate(() =>
      frames[0].document.body.append(document.createElement('recreo-wordle')),
    );
    await expectStyled(page.frameLocator('iframe'));
  });
});
