// Impatient hands, slow lines and second tabs.
import { describe, expect, it } from 'vitest';
import { drive, useHost } from './host.js';
import { clearLevel, hostMatch, watchUntil } from './players.js';

const host = useHost();
const open = (name, attributes, options) =>
  host.open(`<recreo-${name} ${attributes}></recreo-${name}>`, {
    scripts: [`recreo-${name}`, 'core'],
    ...options,
  });
const wait = (game, ms = 1000) => game.page.clock.runFor(ms);
const letters = async (game, part) => (await game.part(part).allTextContents()).join('');

/** Taps where something is, whether or not it takes taps yet. */
async function tapAt({ page }, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

describe('input meant for one screen', () => {
  it('plays no letter, skips no result and files no score in hangman', async () => {
    const game = await open('hangman', 'words="sol" attempts="1"', { hasty: true });
    await game.click('Jugar');
    await wait(game, 150);
    await tapAt(game, game.button('Y'));
    expect((await game.view()).letters).toEqual({});

    await game.enter(...'sol');
    // Typing on past the end of the first half second is still meant for the round.
    for (const key of ['x', 'Enter', 'z', 'Enter', 'q']) {
      await wait(game, 150);
      await game.page.keyboard.press(key);
    }
    expect((await game.view()).phase).toBe('round-won');
    await wait(game);
    await game.enter('yy');
    expect(await game.view()).toMatchObject({ round: 2, phase: 'playing' });

    await wait(game);
    await game.enter('');
    await wait(game);
    await game.click('Continuar');
    await wait(game, 150);
    await game.enter('a');
    await tapAt(game, game.button('Omitir'));
    expect(await game.element.getByLabel('Tu apodo').inputValue()).toBe('');
    await wait(game);
    await game.enter('Ana');
    expect(await game.button('Jugar').isVisible()).toBe(true);
  });

  it("skips no totals in memory, and types nothing in Wordle's next game", async () => {
    const memory = await open('memory', '', { hasty: true });
    await memory.run((element) => element.start());
    await clearLevel(memory);
    await memory.click('Terminar');
    await tapAt(memory, memory.button('Menú'));
    expect(await memory.part('result').isVisible()).toBe(true);

    const wordle = await open('wordle', 'words="gatos"', { hasty: true });
    await wordle.element.focus();
    await wordle.enter('gatos');
    await tapAt(wordle, wordle.button('Jugar otra vez'));
    expect((await wordle.result()).won).toBe(true);
    await wait(wordle);
    await wordle.click('Jugar otra vez');
    await tapAt(wordle, wordle.button('Y'));
    await wordle.page.keyboard.type('ga');
    expect(await letters(wordle, 'typed')).toBe('GA');
  });

  it('neither readies a player nor confirms giving up in a match', async () => {
    const game = await open('match', 'id="ana"', { hasty: true });
    await hostMatch(game.page, 'wordle');
    const twice = async (first, second) => {
      await wait(game);
      await game.click(first);
      await tapAt(game, game.button(second));
      return (await game.view()).players[0];
    };
    expect(await twice('Entrar', '¡Listo!')).toMatchObject({ ready: false });
    expect(await twice('¡Listo!', 'Todavía no')).toMatchObject({ ready: true });
    await game.page.evaluate(() =>
      ['join', 'ready'].forEach((type) => window.table.send({ type, player: 'bea' })),
    );
    await wait(game, 3000);
    expect(await twice('Abandonar', '¿Seguro?')).toMatchObject({ left: false });
  });

  it('is waited out by a click of Playwright, even while the clock stands still', async () => {
    const game = await open('memory', '', { hasty: null });
    await game.click('Jugar', 'Empezar', 'Terminar');
    expect((await game.result()).over).toBe(true);
  });
});

describe('a move that is not answered yet', () => {
  /** A host's session that answers after 400 ms, or never while `window.isCut`. */
  async function slow(name) {
    const game = await open(name, '');
    await game.run((element, name) => {
      const { core } = window;
      const rules = {
        wordle: () => core.wordle({ words: core.fiveLetters, answer: 'perro' }),
        hangman: () => core.hangman({ themes: [{ id: 'a', name: '', words: ['sol'] }] }),
        memory: () => core.memory(),
      };
      const session = core.createSession(rules[name]());
      const send = (action) => {
        window.sent.push(action.word ?? action.letter ?? action.cell);
        if (!window.isCut) setTimeout(() => session.send(action), 400);
      };
      window.sent = [];
      element.session = Object.create(session, { send: { value: send } });
    }, name);
    await game.element.focus();
    return { ...game, sent: () => game.page.evaluate(() => window.sent) };
  }

  it('is a pending row in Wordle, sent once, with the next word typed under it', async () => {
    const game = await slow('wordle');
    await game.enter('gatos', '', '');
    await game.page.keyboard.type('mun');
    expect([await letters(game, 'pending'), await letters(game, 'typed')]).toEqual([
      'GATOS',
      'GATOSMUN',
    ]);
    await wait(game, 400);
    await game.enter('do', 'luces');
    await wait(game, 800);
    expect(await game.sent()).toEqual(['gatos', 'mundo', 'luces']);
    expect([
      (await game.view()).rows.length,
      await game.notice(),
      await game.part('sending').count(),
    ]).toEqual([3, '', 0]);
  });

  it('comes back to be corrected, or sent again, and what followed it stays', async () => {
    const game = await slow('wordle');
    await game.enter('gatoz');
    await game.page.keyboard.type('mu');
    await wait(game, 400);
    await game.page.keyboard.type('ndo');
    expect([await letters(game, 'pending'), await letters(game, 'typed')]).toEqual([
      '',
      'GATOZMUNDO',
    ]);
    await game.page.keyboard.press('Backspace');
    await game.page.evaluate(() => (window.isCut = true));
    await game.enter('s');
    await wait(game, 15_000);
    expect(await game.notice()).toContain('No se ha podido enviar');
    await game.page.evaluate(() => (window.isCut = false));
    await game.enter('', '');
    await wait(game, 800);
    expect((await game.view()).rows.map(({ word }) => word)).toEqual(['gatos', 'mundo']);
  });

  it('is a pending key in hangman, and a pending cell in memory', async () => {
    const hangman = await slow('hangman');
    await hangman.enter('s', '', 's', 'z');
    expect((await hangman.part('pending').allInnerTexts()).join('')).toBe('SZ');
    await wait(hangman, 400);
    expect([await hangman.sent(), await hangman.part('pending').count()]).toEqual([['s', 'z'], 0]);

    const memory = await slow('memory');
    const [cell] = await watchUntil(memory, 'recalling');
    await memory.part('cell').nth(cell).dblclick();
    expect([await memory.sent(), await memory.part('pending').count()]).toEqual([[cell], 1]);
  });
});

describe('giving up', () => {
  it.each([
    ['in a round', 's', 10],
    ['between rounds', 'sol', 30],
  ])('%s of hangman is asked first, and keeps the score', async (_, typed, score) => {
    const game = await open('hangman', 'words="sol" round-ms="none"');
    await game.click('Jugar');
    await game.enter(...typed);
    await game.click('Abandonar', 'Seguir jugando');
    expect(await game.view()).toMatchObject({ round: 1, score });
    await game.click('Abandonar', 'Abandonar', 'Continuar', 'Volver');
    expect(await game.part('result').innerText()).toMatch(/Fin de la partida\s+S\s+O\s+L/);
    await game.click('Continuar');
    await game.enter('Ana');
    await game.click('Puntuaciones');
    expect(await game.part('scores').locator('li').allTextContents()).toEqual([`Ana ${score}`]);
  });

  it('shows the word of a Wordle, and counts as a loss', async () => {
    const game = await open('wordle', 'words="gatos"');
    await game.click('Abandonar', 'Abandonar');
    expect(await game.heard()).toContain('La palabra era GATOS');
    await game.click('Estadísticas');
    expect(await game.element.locator('dd').allTextContents()).toEqual(['1', '0%', '0', '0']);
  });

  it('leaves a memory run in the chart, which the choice of level shows too', async () => {
    const game = await open('memory', '');
    await game.click('Jugar', 'Empezar', 'Terminar', 'Jugar otra vez', 'Empezar');
    await clearLevel(game);
    await game.click('Terminar');
    await game.page.reload();
    await game.click('Elegir nivel');
    expect(await game.part('chart').locator('li').allTextContents()).toEqual(['1']);
  });
});

it("a second tab goes on with the first one's run, and does not replace it", async () => {
  const game = await open('hangman', 'words="sol"');
  const tab = await game.anotherTab();
  await game.click('Jugar');
  await game.enter('s');
  await expect
    .poll(() =>
      tab.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(':game:'))),
    )
    .toBe(true);
  await tab.click('Jugar');
  expect([await tab.notice(), (await tab.view()).score]).toEqual([
    'Tenías una partida a medias',
    10,
  ]);
});

describe('the host page', () => {
  it('may be a sandboxed frame, which submits no form', async () => {
    const inner =
      '<meta charset="utf-8"><script src="/recreo.js"></script><recreo-hangman words="sol" attempts="1"></recreo-hangman><recreo-wordle></recreo-wordle>';
    const { page } = await host.open(
      `<iframe sandbox="allow-scripts allow-same-origin" width="600" height="1400" src="${host.site.put('/inner.html', inner)}"></iframe>`,
      { scripts: [] },
    );
    const [hangman, wordle] = ['hangman', 'wordle'].map((name) =>
      drive(page.frameLocator('iframe'), `recreo-${name}`),
    );
    await hangman.click('Jugar', 'Z', 'Continuar');
    await page.keyboard.type('Ana\n');
    await hangman.click('Puntuaciones');
    expect(await hangman.part('scores').innerText()).toContain('Ana');
    await wordle.click('Partidas');
    await wordle.element.getByLabel('Otro día').fill('2026-01-04');
    await wordle.click('Jugar');
    expect(await wordle.part('title').innerText()).toBe('Palabra n.º 3');
  });

  function listen() {
    window.keys = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, ({ key }) => window.keys.push(key));
  }
  const heardByPage = (game) => game.page.evaluate(() => [...new Set(window.keys)]);

  it.each(['', 'global-keys'])(
    'hears no key that Wordle %s used, and hears the rest',
    async (keys) => {
      const game = await open('wordle', keys, { before: listen });
      if (!keys) await game.element.focus();
      await game.page.keyboard.type('casas/');
      expect([await letters(game, 'typed'), await heardByPage(game)]).toEqual(['CASAS', ['/']]);
    },
  );

  it('hears no key of a nickname', async () => {
    const game = await open('hangman', 'words="sol" attempts="1"', { before: listen });
    await game.click('Jugar', 'Z', 'Continuar');
    await game.enter('susa');
    expect(await heardByPage(game)).toEqual([]);
  });
});
