// Which game is open, and what is remembered of it, as days and lists change.
import { exportStatistics } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { drive, useHost } from '../../test/host.js';

const host = useHost();
const words = async (game) => (await game.view()).rows.map(({ word }) => word);
const title = (game) => game.part('title').first().innerText();
const figures = (game) => game.element.locator('dd').allTextContents();

async function open(attributes, options) {
  const game = await host.open(`<recreo-wordle ${attributes}></recreo-wordle>`, options);
  await game.element.focus();
  return game;
}

describe('free play', () => {
  it('shows its mode when the player has chosen another, and can be given up for that one', async () => {
    const game = await open('words="gatos"');
    await game.enter('luces');
    await game.click('Partidas');
    await game.element.getByRole('radio', { name: 'Difícil' }).check();
    await game.click('Juego libre');
    expect([await game.part('mode').innerText(), await game.notice()]).toEqual([
      'Normal',
      expect.stringContaining('sigue en modo Normal'),
    ]);
    await game.click('Abandonar', 'Abandonar', 'Jugar otra vez');
    expect(await game.part('mode').innerText()).toBe('Difícil');
  });

  it('opens on a new board after a finished one, and both kinds of statistics are in reach', async () => {
    const game = await open('daily words="gatos"');
    await game.enter('gatos');
    await game.click('Juego libre');
    await game.enter('luces', 'gatos');
    await game.page.reload();
    await game.click('Juego libre');
    expect(await words(game)).toEqual([]);
    await game.click('Estadísticas');
    const bars = async () => (await game.part('chart').locator('b').allTextContents()).join('');
    expect(await bars()).toBe('010000');
    await game.element.getByRole('radio', { name: 'Palabra del día' }).check();
    expect(await bars()).toBe('100000');
  });
});

describe('an imported code', () => {
  const won = (...days) => ({
    format: 1,
    records: days.map((puzzle) => ({ puzzle, won: true, tries: 3 })),
  });
  async function paste(game, statistics, list = 'spanish') {
    await game.click('Estadísticas');
    await game.element.getByText('Pasar a otro dispositivo').click();
    await game.element.getByLabel('Pega aquí').fill(exportStatistics(statistics, { list }));
    await game.click('Importar');
    return game.notice();
  }

  it('marks its days as played, and a day from a wrong clock breaks no streak', async () => {
    const game = await open('daily');
    expect(await paste(game, won(12, 13, 400, 14))).toBe('4 partidas añadidas');
    expect((await figures(game))[2]).toBe('3');
    await game.click('Volver');
    await game.enter('luces');
    expect(await game.text()).toMatch(/Ya has jugado esta palabra\s+¡Acertaste en 3 intentos!/);
    await game.click('Jugar otra vez');
    await game.enter('perro');
    expect(await words(game)).toEqual(['perro']);
  });

  it('is refused if it is for another list', async () => {
    expect(await paste(await open(''), won(1), 'abcdef')).toBe(
      'El código es de otra lista de palabras',
    );
  });

  it('is not said to be added where storage refuses it', async () => {
    const before = () => (Storage.prototype.setItem = () => JSON.parse(''));
    expect(await paste(await open('', { before }), won(1))).toContain('no puede guardarlas');
  });
});

describe('midnight, with the page in view,', () => {
  const time = '2026-01-15T23:59Z';

  it('replaces an untouched word', async () => {
    const game = await open('daily', { time });
    await game.page.clock.runFor(60_000);
    expect(await title(game)).toBe('Palabra n.º 15');
  });

  it('offers the new word beside a half-played one, which a reload marks as unfinished', async () => {
    const game = await open('daily', { time });
    await game.enter('luces');
    await game.page.clock.runFor(60_000);
    expect(await game.text()).toMatch(/Palabra n\.º 14[^]*Ya hay palabra nueva/);
    await game.page.reload();
    expect([await title(game), await game.notice()]).toEqual([
      'Palabra n.º 15',
      expect.stringContaining('ayer sigue a medias'),
    ]);
    await game.click('Partidas', '15, Palabra n.º 14, a medias');
    expect(await words(game)).toEqual(['luces']);
  });

  it('brings the first word of an epoch that was still to come', async () => {
    const game = await open('daily epoch="2026-01-16"', { time });
    expect([await game.text(), await game.view()]).toEqual([
      expect.stringContaining('llega el 16 de enero de 2026'),
      null,
    ]);
    await game.page.clock.runFor(60_000);
    expect(await title(game)).toBe('Palabra n.º 0');
  });
});

describe('lists', () => {
  it("that replace one another each have their own day's game", async () => {
    const game = await open('daily words="gatos"');
    await game.enter('luces');
    await game.set({ words: 'perro' });
    await game.enter('perro');
    expect([await words(game), (await game.result()).won]).toEqual([['perro'], true]);
    await game.set({ words: 'gatos' });
    expect(await words(game)).toEqual(['luces']);
  });

  it.each([
    ['text', 'gatos', 'perro'],
    ['answers', { answers: ['gatos'], guesses: null }, { answers: ['perro'], guesses: null }],
  ])('that replace one another under one id do too, given as %s', async (_, first, second) => {
    const game = await open('id="lesson" daily');
    await game.set({ words: first });
    await game.enter('luces');
    await game.set({ words: second });
    expect(await words(game)).toEqual([]);
    await game.set({ words: first });
    expect(await words(game)).toEqual(['luces']);
  });

  it('in two elements without ids have their own games', async () => {
    const first = await host.open(
      '<recreo-wordle daily words="gatos"></recreo-wordle><recreo-wordle daily words="perro"></recreo-wordle>',
    );
    const second = drive(first.page, 'recreo-wordle >> nth=1');
    for (const [game, word] of [
      [first, 'luces'],
      [second, 'perro'],
    ]) {
      await game.element.focus();
      await game.enter(word);
    }
    await first.page.reload();
    expect([await words(first), await words(second)]).toEqual([['luces'], ['perro']]);
  });

  it('with a word twice give a warning, and keep their days', async () => {
    const game = await open('puzzle="2"');
    await game.set({ words: ['gatos', 'perro', 'gatos', 'luces'] });
    await game.enter('luces');
    expect((await game.result()).won).toBe(true);
    expect(await game.fired('warning')).toMatchObject([
      { warnings: [{ code: 'duplicate', line: 3, entry: 'gatos' }] },
    ]);
  });
});

it('has help that follows the alphabet', async () => {
  const game = await open('words="house"');
  const said = [];
  for (const own of ['', 'ç']) {
    await game.set({ alphabet: `abcdefghijklmnopqrstuvwxyz${own}` });
    await game.click('Cómo se juega');
    said.push((await game.text()).split('\n').at(-1));
  }
  expect(said).toEqual(['Las tildes no cuentan.', 'Las tildes no cuentan; la Ç es otra letra.']);
});
