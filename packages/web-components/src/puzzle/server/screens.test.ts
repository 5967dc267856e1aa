// Every screen, on the real handler over HTTP.
import { describe, expect, it } from 'vitest';
import { setHidden, useHost } from '../../../test/host.js';
import { DAY_MS, logIn, newspaper } from '../../../test/newspaper.js';
import { eventually, guess, letters, player, reader, title, words } from '../../../test/readers.js';

const host = useHost();
const figures = (game) => game.element.locator('dd').allTextContents();
const refresh = (game) => game.run((element) => element.refresh());
const day = (game, number) => game.button(new RegExp(`Palabra n.º ${number}(,|$)`));

it.each(['recreo-wordle-remote', 'recreo-wordle'])(
  "plays the day's word with %s.js, through to its note, review, statistics and sharing",
  async (script) => {
    const calendar = { '2026-01-15': { word: 'gatos', clue: 'Hoy, siete vidas.' } };
    const game = await player(host, newspaper(host.site, { calendar }), {
      scripts: [script],
      // The device's own date is no part of it.
      time: '2031-06-01T03:00Z',
    });
    await game.run((element) =>
      element.addEventListener('recreo-share', (event) => event.preventDefault()),
    );
    await game.enter('aeiou');
    await eventually(game.notice).toBe('No está en el diccionario');
    for (let count = 0; count < 5; count++) await game.page.keyboard.press('Backspace');
    await guess(game, 'salsa');
    expect([await title(game), await game.part('clue').count()]).toEqual(['Palabra n.º 14', 0]);
    await guess(game, 'gatos');
    expect(await game.part('result').innerText()).toMatch(/Hoy, siete vidas[^]*en 12:00:00/);
    await game.click('Compartir', 'Análisis');
    await eventually(() => game.part('review').locator('tbody tr').count()).toBe(2);
    await game.click('Volver', 'Estadísticas');
    expect(await figures(game)).toEqual(['1', '100%', '1', '1']);
    expect([await game.fired('start'), await game.fired('end'), await game.fired('share')]).toEqual(
      [
        [expect.objectContaining({ puzzle: 14 })],
        [expect.objectContaining({ puzzle: 14, result: expect.objectContaining({ won: true }) })],
        [expect.objectContaining({ text: expect.stringContaining('Recreo 14 2/6') })],
      ],
    );
  },
);

it("keeps the player's mode, and has free play that a reload comes back to", async () => {
  const game = await player(host, newspaper(host.site));
  await game.click('Partidas');
  await game.element.getByRole('radio', { name: 'Difícil' }).check();
  await eventually(async () => (await game.view()).mode).toBe('hard');
  await game.click('Juego libre');
  await eventually(() => title(game)).toBe('Juego libre');
  await guess(game, 'salsa');
  await game.page.reload();
  await eventually(() => words(game)).toEqual(['salsa']);
  expect([await title(game), await letters(game, 'mode')]).toEqual(['Juego libre', 'Difícil']);
  await game.click('Abandonar', 'Abandonar', 'Jugar otra vez');
  await eventually(() => words(game)).toEqual([]);
  await game.click('Estadísticas');
  expect(await figures(game)).toEqual(['1', '0%', '0', '0']);
});

it('marks past days, shows a meaning, and leads back to today', async () => {
  const game = await player(host, newspaper(host.site, { mode: 'normal' }));
  await game.click('Partidas');
  expect(await game.element.getByRole('radio').count()).toBe(0);
  await day(game, 13).click();
  await eventually(() => title(game)).toBe('Palabra n.º 13');
  await guess(game, 'perro');
  expect(await letters(game, 'meaning')).toBe('Animal que ladra.');
  await game.click('Partidas');
  await eventually(() => day(game, 13).getAttribute('part')).toBe('day won');
  await game.click('Palabra del día');
  await eventually(() => title(game)).toBe('Palabra n.º 14');
});

describe('a locked day', () => {
  async function askForLocked(paper) {
    const game = await player(host, paper);
    await game.click('Partidas');
    await eventually(() => game.part('locked').count()).toBe(13);
    await game.click('6, Palabra n.º 5, bloqueada');
    await eventually(() => game.fired('locked')).toEqual([
      { name: 'locked', game: 'wordle', puzzle: 5, date: '2026-01-06' },
    ]);
    expect(await game.notice()).toBe('Esta palabra está bloqueada');
    return game;
  }

  it('tells the host, and opens at a refresh once the player may open it', async () => {
    const paper = newspaper(host.site);
    const game = await askForLocked(paper);
    await logIn(game, 'ana');
    await refresh(game);
    await eventually(() => title(game)).toBe('Palabra n.º 14');
    paper.subscribers.add('ana');
    await refresh(game);
    await eventually(() => title(game)).toBe('Palabra n.º 5');
    expect(await game.fired('locked')).toHaveLength(1);

    await logIn(game, '');
    await refresh(game);
    await eventually(() => title(game)).toBe('Palabra n.º 14');
  });

  it('opens once after a paywall that left the page', async () => {
    const paper = newspaper(host.site);
    const game = await askForLocked(paper);
    const afterReload = async () => (await game.page.reload(), title(game));
    expect([await afterReload(), await game.fired('locked')]).toEqual(['Palabra n.º 14', []]);
    await logIn(game, 'ana');
    paper.subscribers.add('ana');
    expect([await afterReload(), await afterReload()]).toEqual(['Palabra n.º 5', 'Palabra n.º 14']);
  });

  it("has a screen of its own if it is the host's `puzzle`", async () => {
    const paper = newspaper(host.site);
    const game = await reader(host, paper, { attributes: 'puzzle="5"', user: 'ana' });
    expect(await title(game)).toBe('Esta palabra está bloqueada');
    await game.click('Desbloquear');
    await eventually(() => game.fired('locked')).toHaveLength(2);
    paper.subscribers.add('ana');
    await refresh(game);
    await eventually(() => title(game)).toBe('Palabra n.º 5');
  });
});

describe('midnight', () => {
  async function passMidnight(paper, game) {
    paper.time += DAY_MS / 2;
    await game.page.clock.fastForward(DAY_MS / 2);
  }

  it('replaces an untouched word, and offers the new one beside a begun one', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    await passMidnight(paper, game);
    await eventually(() => title(game)).toBe('Palabra n.º 15');
    await guess(game, 'salsa');
    await passMidnight(paper, game);
    await passMidnight(paper, game);
    await game.click('Jugar');
    await eventually(game.notice).toContain('La palabra de ayer sigue a medias');
    expect(await title(game)).toBe('Palabra n.º 16');
  });

  it('leaves a result in view until the player comes back to the tab', async () => {
    const paper = newspaper(host.site);
    const game = await player(host, paper);
    await guess(game, 'gatos');
    await passMidnight(paper, game);
    await game.button('Palabra del día').waitFor();
    await setHidden(game.page, false);
    await eventually(() => title(game)).toBe('Palabra n.º 15');
  });

  it('brings the first word', async () => {
    const paper = newspaper(host.site, { epoch: '2026-01-16' });
    const game = await reader(host, paper);
    await eventually(game.text).toContain('La primera palabra llega el 16 de enero de 2026');
    await passMidnight(paper, game);
    await eventually(() => title(game)).toBe('Palabra n.º 0');
  });
});

it('follows `server` as a framework sets it late, changes it and takes it away', async () => {
  const game = await host.open('<recreo-wordle></recreo-wordle>');
  await game.set({ server: newspaper(host.site).address });
  await eventually(() => title(game)).toBe('Palabra n.º 14');
  await game.set({ session: null });
  expect(await title(game)).toBe('Palabra n.º 14');
  await game.set({ server: newspaper(host.site, { epoch: '2026-01-10' }).address });
  await eventually(() => title(game)).toBe('Palabra n.º 5');
  await game.set({ server: 'mailto:ana' });
  expect(await letters(game, 'error')).toContain('options.server: expected a web address');
  await game.set({ server: null });
  expect(await title(game)).toBe('Juego libre');
});
