import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withPage } from '@recreo/browsers/visit';
import { faultsOfPage } from '@recreo/browsers/whole-page';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'recreo-builder-'));
afterAll(() => rmSync(folder, { recursive: true }));

const WORD = `ñu"></script><img src=x onerror=alert(1)>&amp;'`;
const THEME = '"><script>alert(2)</script> #&=%';

const inBuilder = (use, options) =>
  withPage(
    'dist',
    async (page, site) => {
      await page.goto(site.origin);
      await use(page, site);
    },
    { locale: 'es', ...options },
  );

/** Loses a round of hangman, and gives what the game then shows. */
async function playHangman(frame) {
  await frame.getByRole('button', { name: 'Jugar' }).click();
  await frame.locator('[part=letter]').pressSequentially('bdfhjkqv'.replace(/./g, '$&\n'));
  const game = frame.locator('recreo-hangman');
  return {
    ...(await game.evaluate(({ session: { view } }) => ({
      word: view.word,
      theme: view.theme,
      phase: view.phase,
    }))),
    accent: await frame
      .locator('.primary')
      .evaluate((button) => getComputedStyle(button).backgroundColor),
    images: await frame.locator('img').count(),
  };
}

it('keeps whatever is pasted as text, in the preview and in all that is taken away', () =>
  inBuilder(async (page, site) => {
    await page.getByLabel('Tus palabras').fill(`"${WORD.replaceAll('"', '""')}"`);
    await page.getByLabel('Pista para').fill(THEME);
    await page.getByRole('radio', { name: '5', exact: true }).check();
    await page.getByLabel('Botones').fill('#aa0055');
    const [snippet, iframe] = await Promise.all(
      ['#snippet', '#iframe'].map((box) => page.inputValue(box)),
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Descargar' }).click(),
    ]);
    await download.saveAs(join(folder, 'offline.html'));
    expect(faultsOfPage(readFileSync(join(folder, 'offline.html'), 'utf8'))).toEqual([]);

    const expected = {
      word: WORD,
      theme: THEME,
      phase: 'round-lost',
      accent: 'rgb(170, 0, 85)',
      images: 0,
    };
    expect(await playHangman(page.locator('.preview'))).toEqual(expected);
    await page.goto(site.put('/snippet.html', `<meta charset="windows-1252">${snippet}`));
    expect(await playHangman(page)).toEqual(expected);
    await page.context().addInitScript(() => localStorage.clear());
    await page.goto(site.put('/iframe.html', iframe));
    expect(await playHangman(page.frameLocator('iframe'))).toEqual(expected);
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(join(folder, 'offline.html')).href);
    expect(await playHangman(page)).toEqual(expected);
  }));

it('reads a file, names its faults, and loses nothing to a bad one', () =>
  inBuilder(async (page) => {
    const pick = (name, text) =>
      page
        .getByLabel('O elige un archivo')
        .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
    const report = () => page.getByRole('status').first().innerText();
    await pick('lista.csv', 'Tema\tPalabra\r\nPaíses\tEspaña\r\nPaíses\tespaña\r\n');
    await expect.poll(report).toMatch(/Palabras leídas: 1\s+Línea 3, españa: repetida/);
    await pick('lista.xlsx', 'PK\x03\x04\x14\0');
    await expect.poll(report).toContain('Guárdalo como CSV');
    expect([await page.inputValue('#words'), await page.locator('#snippet').count()]).toEqual([
      'Palabra;Tema\nEspaña;Países',
      0,
    ]);

    await pick(
      'larga.txt',
      Array.from({ length: 4000 }, (_, index) => `palabra${index}`).join('\n'),
    );
    await expect.poll(() => page.getByText('demasiado larga').count()).toBe(1);
  }));

it('reads the same file again once it has been corrected', () =>
  inBuilder(async (page) => {
    const path = join(folder, 'lista.txt');
    for (const word of ['gatto', 'gato']) {
      writeFileSync(path, word);
      await page.getByLabel('O elige un archivo').setInputFiles(path);
      await expect.poll(() => page.inputValue('#words')).toBe(`Palabra\n${word}`);
    }
  }));

it('makes each game, in each language, and axe finds nothing', () =>
  inBuilder(
    async (page) => {
      await page.addScriptTag({
        content: readFileSync(
          createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
          'utf8',
        ),
      });
      for (const [language, game, option, shown, colorScheme] of [
        ['Català', 'Memòria', 'Formes', 'Tria el nivell', 'light'],
        ['English', 'Wordle', 'One a day', 'Word no.', 'dark'],
        ['Español', 'Ahorcado', 'Muñeco de nieve', 'El muñeco de nieve', 'light'],
      ]) {
        await page.emulateMedia({ colorScheme });
        for (const name of [language, game, option])
          await page.getByRole('radio', { name }).check();
        await page.locator('.preview').getByText(shown).waitFor();
        expect(
          await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)),
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    },
    { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' },
  ));

it('lets a forged link set nothing but the known options', () =>
  inBuilder(async (page, { origin, requests }) => {
    await page.goto(
      `${origin}/play.html#format=1&game=wordle&attempts=8&onfocus=alert(1)&src=/secret&accent=url(/secret)`,
    );
    expect(
      await page.locator('recreo-wordle').evaluate((game) => game.getAttributeNames()),
    ).toEqual(['attempts']);
    expect(requests).not.toContain('/secret');
    await page.goto(`${origin}/play.html#format=1&game=script`);
    await page.getByText('El enlace está incompleto').waitFor();
  }));
