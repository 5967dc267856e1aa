import { describe, expect, it } from 'vitest';
import { drive, PHONE, useHost } from '../../test/host.js';

const host = useHost();

const GAMES = {
  wordle: {
    markup: '<recreo-wordle answer="gatos"></recreo-wordle>',
    typed: async (game) => (await game.part('typed').allTextContents()).join(''),
  },
  hangman: {
    markup: '<recreo-hangman words="gato"></recreo-hangman>',
    typed: (game) => game.part('letter').inputValue(),
  },
};

/** Sends a key as a keyboard layout that Playwright lacks would. Returns whether the page kept it. */
const keydown = (game, init) =>
  game.run(({ shadowRoot }, init) => {
    const event = new KeyboardEvent('keydown', {
      bubbles: true,
      composed: true,
      cancelable: true,
      ...init,
    });
    return !shadowRoot.activeElement.dispatchEvent(event);
  }, init);

describe.each(Object.keys(GAMES))('keys in %s', (name) => {
  const { markup, typed } = GAMES[name];
  async function open(extra = '', options) {
    const game = await host.open(markup + extra, options);
    await game.run((element) => element.start?.());
    await game.element.focus();
    await game.run((element) => element.focus());
    return game;
  }

  it('Dead and then á is one A', async () => {
    const game = await open();
    expect(await keydown(game, { key: 'Dead' })).toBe(false);
    await keydown(game, { key: 'á' });
    expect(await typed(game)).toBe('A');
  });

  it('an accent composed by the system is one letter', async () => {
    const game = await open();
    const devtools = await game.context.newCDPSession(game.page);
    await devtools.send('Input.imeSetComposition', {
      text: '´',
      selectionStart: 1,
      selectionEnd: 1,
    });
    await devtools.send('Input.insertText', { text: 'á' });
    expect(await typed(game)).toBe('A');
  });

  it('Unidentified and then an input event is one Ñ', async () => {
    const game = await open();
    await keydown(game, { key: 'Unidentified', keyCode: 229 });
    await game.page.keyboard.insertText('ñ');
    expect(await typed(game)).toBe('Ñ');
  });

  it.each([
    [{ key: 'r', ctrlKey: true }, ''],
    [{ key: 'r', metaKey: true }, ''],
    [{ key: 'r', altKey: true }, ''],
    [{ key: 'R', shiftKey: true }, 'R'],
    [{ key: 'ñ', ctrlKey: true, altKey: true }, 'Ñ'],
    [{ key: 'ñ', modifierAltGraph: true }, 'Ñ'],
  ])('%j types "%s"', async (init, letter) => {
    const game = await open();
    expect([await keydown(game, init), await typed(game)]).toEqual([letter !== '', letter]);
  });

  it("in a field of the host page are the field's, even with global-keys", async () => {
    const game = await open('<input id="search"><p>Texto</p>');
    await game.page.getByText('Texto').click();
    await game.page.keyboard.type('a');
    await game.set({ globalKeys: true });
    await game.page.keyboard.type('b');
    await game.page.locator('#search').pressSequentially('c');
    expect([await typed(game), await game.page.inputValue('#search')]).toEqual(['B', 'c']);
    await game.element.focus();
    await game.page.keyboard.type('d');
    expect(await typed(game)).toBe(name === 'wordle' ? 'BD' : 'D');
  });
});

describe('the on-screen keyboard', () => {
  const { markup, typed } = GAMES.wordle;

  it('is not pressed again by Enter after five clicks', async () => {
    const game = await host.open(markup);
    for (const letter of 'LUCES') await game.button(letter).click();
    await game.page.keyboard.press('Enter');
    expect([(await game.view()).rows.length, await typed(game)]).toEqual([1, '']);
  });

  it('takes Enter on a key that Tab reached as that key alone', async () => {
    const game = await host.open(markup);
    while (!(await game.button('Q').evaluate((key) => key.matches(':focus'))))
      await game.page.keyboard.press('Tab');
    await game.page.keyboard.press('Enter');
    expect([await typed(game), await game.fired('update')]).toEqual(['Q', []]);
  });

  it('takes two quick taps as two letters and no zoom, and still lets a pinch zoom', async () => {
    const game = await host.open(markup, { ...PHONE, time: null });
    const devtools = await game.context.newCDPSession(game.page);
    const box = await game.button('L').boundingBox();
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const scale = () => game.page.evaluate(() => visualViewport.scale);
    for (let count = 0; count < 2; count++) await game.page.touchscreen.tap(point.x, point.y);
    expect([await typed(game), await scale()]).toEqual(['LL', 1]);
    expect(await game.part('frame').evaluate((frame) => getComputedStyle(frame).touchAction)).toBe(
      'manipulation',
    );

    const fingers = (gap) => [-gap, gap].map((offset, id) => ({ id, x: 160 + offset, y: point.y }));
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: fingers(20),
    });
    for (let gap = 30; gap <= 120; gap += 10)
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: fingers(gap),
      });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(scale).toBeGreaterThan(1);
  });

  it('follows another alphabet', async () => {
    const game = await host.open(
      '<recreo-wordle words="caça" alphabet="abcçdefghijklmnopqrstuvwxyzß"></recreo-wordle>',
    );
    expect((await game.part('key').allInnerTexts()).join('')).toBe('ßQWERTYUIOPASDFGHJKLÇZXCVBNM');
  });
});

it('global-keys leaves alone the keys of another game', async () => {
  const first = await host.open(
    '<recreo-wordle global-keys></recreo-wordle><recreo-wordle id="other"></recreo-wordle>',
  );
  const other = drive(first.page, '#other');
  await other.element.focus();
  await other.enter('gatos');
  expect([(await first.view()).rows.length, (await other.view()).rows.length]).toEqual([0, 1]);
});

describe('global-keys', () => {
  const GAME = '<recreo-wordle global-keys answer="luces"></recreo-wordle>';
  const OPENER = '<button id="open" onclick="box.showModal()">Oferta</button>';
  async function typeIn(markup, prepare = '') {
    const game = await host.open(markup);
    await game.page.evaluate(
      `heard = ''; onkeydown = ({ key }) => void (heard += key); ${prepare}`,
    );
    await game.enter('perro');
    return [(await game.view()).rows.length, await game.page.evaluate('heard')];
  }

  it.each([
    ['not displayed', `<div hidden>${GAME}</div>`],
    ['invisible', `<div style="visibility: hidden">${GAME}</div>`],
    ['folded away', `<details>${GAME}</details>`],
    ['inert', `<div inert>${GAME}</div>`],
    ['under a dialog', `${GAME}<dialog id="box">Oferta</dialog>`, 'box.showModal()'],
    ['under a modal without the focus', `${GAME}<div role="dialog" aria-modal="true">Oferta</div>`],
    [
      'under the dialog of a shadow root',
      `${GAME}<p id="box"><template shadowrootmode="open"><dialog>Oferta</dialog></template></p>`,
      'box.shadowRoot.firstChild.showModal()',
    ],
  ])('takes nothing while the game is %s', async (_, markup, prepare) => {
    expect(await typeIn(markup, prepare)).toEqual([0, 'perroEnter']);
  });

  it.each([
    [
      'inside the open dialog',
      `<dialog id="box"><button>×</button>${GAME}</dialog>`,
      'box.showModal()',
    ],
    ['beside a modal that is hidden', `${GAME}<div aria-modal="true" hidden></div>`],
    [
      "when the page's dialog has given the focus back to its button",
      `${GAME}${OPENER}<dialog id="box">Oferta</dialog>`,
      `for (const step of ['focus', 'click']) document.querySelector('#open')[step](); box.close()`,
    ],
  ])('plays a guess %s', async (_, markup, prepare) => {
    expect(await typeIn(markup, prepare)).toEqual([1, '']);
  });
});
