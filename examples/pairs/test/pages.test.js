import { readFileSync } from 'node:fs';
import { withPage } from '@recreo/browsers/visit';
import axe from 'axe-core';
import { expect, it } from 'vitest';

const rows = readFileSync('public/words.csv', 'utf8').trim().split('\n');
const CLUES = Object.fromEntries(rows.map((row) => row.split(';')));
const PHONE = { viewport: { width: 320, height: 568 } };

/** A player who knows the list, on a clock that moves only when they wait. */
async function player(page, address) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
  const part = (name) => page.locator(`[part~=${name}]`);
  const free = (column) => part('board').getByRole('group').nth(column).locator('button:enabled');
  const settled = () => page.locator('[part=frame]:not([data-guarded])').waitFor();
  return {
    part,
    free,
    settled,
    heard: () => page.locator('[role=log] p').allTextContents(),
    figures: () => page.getByRole('definition').allInnerTexts(),
    press: (name) => page.getByRole('button', { name }).click(),
    async pair(isRight = true) {
      const clue = CLUES[await free(0).first().innerText()];
      await free(0).first().click();
      await free(1)
        .filter(isRight ? { hasText: clue } : { hasNotText: clue })
        .first()
        .click();
    },
    /** What axe finds, and whether the page is wider than the window. */
    async faults() {
      await page.evaluate(axe.source);
      await page.clock.resume();
      const { violations } = await page.evaluate(() => window.axe.run('main'));
      const isWide = await page.evaluate(() => document.body.scrollWidth > innerWidth);
      return [...violations.map(({ id }) => id), ...(isWide ? ['too wide'] : [])];
    },
  };
}

it('plays alone, through a reload, until the time is up', () =>
  withPage('dist', async (page, { origin }) => {
    const { part, press, pair, figures, heard } = await player(page, origin);
    await press('Jugar');
    await pair();
    await pair(false);
    await page.clock.runFor(10_000);
    const cards = await part('board').innerText();
    expect(await heard()).toEqual([
      'Une cada palabra con su pista',
      '¡Sí! Llevas 1',
      'No son pareja',
    ]);

    await page.reload();
    await page.getByText('En pausa').waitFor();
    await page.clock.runFor(100_000);
    await press('Continuar');
    expect([await part('board').innerText(), await figures()]).toEqual([
      cards,
      ['1/6', '0:50', '1', '5'],
    ]);
    await page.clock.runFor(50_000);
    expect(await heard()).toContain('Se acabó el tiempo');
    expect(await part('result').innerText()).toContain('Fin de la partida');
    await press('Jugar otra vez');
    expect(await figures()).toEqual(['0/6', '1:00', '0', '0']);
  }));

it('plays by keyboard alone, in English', () =>
  withPage('dist', async (page, { origin }) => {
    const { part, settled, heard, faults } = await player(page, `${origin}/?lang=en`);
    const focused = () => page.locator('button:focus').innerText();
    await page.getByRole('button', { name: 'Play' }).waitFor();
    for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press('Tab');
    await settled();
    await page.keyboard.press('Enter');
    await settled();
    for (let found = 0; found < 6; found++) {
      const word = await focused();
      await page.keyboard.press('Space');
      expect(await page.getByRole('button', { pressed: true }).innerText()).toBe(word);
      while ((await focused()) !== CLUES[word]) await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    }
    expect((await heard()).at(-1)).toBe('Yes! That makes 6');
    expect(await part('title').and(page.locator(':focus')).innerText()).toBe('Every pair found!');
    expect(await faults()).toEqual([]);
  }));

it.each(['light', 'dark'])('has a legible board on a small phone, in %s', (colorScheme) =>
  withPage(
    'dist',
    async (page, { origin }) => {
      const { press, pair, faults } = await player(page, origin);
      await press('Jugar');
      await pair();
      await pair(false);
      expect(await faults()).toEqual([]);
    },
    { ...PHONE, colorScheme },
  ),
);

it('plays as a match, in Catalan, and again', () =>
  withPage(
    'dist',
    async (page, { origin }) => {
      const { part, press, pair } = await player(page, `${origin}/race.html?lang=ca`);
      expect(await part('limits').innerText()).toMatch(/Temps\s+60 s/);
      await press('A punt!');
      await page.clock.runFor(3000);
      await pair();
      expect(await part('own').innerText()).toContain('1 parella');
      for (let found = 1; found < 6; found++) await pair();
      expect(await part('result').innerText()).toMatch(/Totes les parelles![^]*Lloc 1 de 2/);
      await page.clock.runFor(60_000);
      expect(await part('position').innerText()).toBe('Has guanyat!');
      expect(await part('own').innerText()).toMatch(/6\sparelles · 0\serrors/);

      await press('Torna a jugar');
      expect(await page.locator('button:focus').innerText()).toBe('A punt!');
      await press('A punt!');
      await page.clock.runFor(3000);
      expect(await part('own').innerText()).toContain('0 parelles');
    },
    PHONE,
  ));

it("explains a teacher's bad list, and shows a good one as text", () =>
  withPage('dist', async (page, site) => {
    const { part, press, free } = await player(page, site.origin);
    const give = (words) =>
      page.locator('recreo-pairs').evaluate((game, text) => (game.words = text), words);
    for (const [words, sentence] of [
      ['gato\nperro', 'Hacen falta al menos dos palabras con pista'],
      ['\n', 'No hay ninguna palabra que se pueda jugar'],
      ['Palabra;Pista\ngato;"cat\nperro;dog', 'comillas'],
    ]) {
      await give(words);
      await expect.poll(() => part('error').innerText()).toContain(sentence);
    }
    await give('Palabra;Pista\nmenor;a <b> c\nmayor;a > b');
    await press('Jugar');
    expect((await free(1).allInnerTexts()).sort()).toEqual(['a <b> c', 'a > b']);
  }));

it('gives a long clue its room, and takes none from the other cards or the clock', () =>
  withPage(
    'dist',
    async (page, site) => {
      const { press, free } = await player(page, site.origin);
      const long = 'Vive en el campo y da leche cada día. '.repeat(7);
      await page
        .locator('recreo-pairs')
        .evaluate(
          (game, text) => (game.words = text),
          `Palabra;Pista\nvaca;${long}\ngato;cat\noso;bear\npez;fish\nrana;frog\ncan;dog`,
        );
      await press('Jugar');
      const cards = await free(1).evaluateAll((all) =>
        all.map((card) => [card.clientHeight, card.scrollHeight]).sort(([a], [b]) => b - a),
      );
      expect(cards[0][0]).toBeGreaterThan(cards[1][0] * 2);
      expect(cards.filter(([shown, whole]) => shown < whole)).toEqual([]);
      expect((await page.locator('progress').boundingBox()).height).toBeGreaterThan(0);
    },
    PHONE,
  ));

it('keeps a game through a correction of its list, and for no other list', () =>
  withPage('dist', async (page, { origin }) => {
    let list = rows;
    await page.route('**/words.csv', (route) => route.fulfill({ body: list.join('\n') }));
    const { part, press, pair, figures } = await player(page, origin);
    await press('Jugar');
    await pair();
    const cards = await part('board').innerText();

    list = rows.map((row, index) => (index === 0 ? row : `${row} en francés`));
    await page.reload();
    await part('intro').waitFor();

    list = [...rows.slice(0, -1), 'nube;Flota en el cielo'];
    await page.reload();
    await press('Continuar');
    expect([await part('board').innerText(), (await figures())[0]]).toEqual([cards, '1/6']);
  }));

it('gives each list that an open page swaps in a game of its own', () =>
  withPage('dist', async (page, { origin }) => {
    const { part, press, pair, figures } = await player(page, origin);
    const give = (count) =>
      page
        .locator('recreo-pairs')
        .evaluate((game, text) => (game.words = text), rows.slice(0, count + 1).join('\n'));
    await give(3);
    await press('Jugar');
    await pair();
    await give(4);
    await part('intro').waitFor();
    await give(3);
    await press('Continuar');
    expect((await figures())[0]).toBe('1/3');
  }));

it('goes on with a game that was stored in format 1', () =>
  withPage('dist', async (page, { origin }) => {
    const { storage, ...shown } = JSON.parse(readFileSync('test/formats/local-storage-1.json'));
    await page.addInitScript((stored) => Object.assign(localStorage, stored), storage);
    await page.goto(origin);
    const opened = () =>
      page
        .locator('recreo-pairs')
        .evaluate(({ session }) => session && { view: session.view, result: session.result });
    await expect.poll(opened).toMatchObject(shown);
  }));
