import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { expect, it } from 'vitest';
import {
  begin,
  bring,
  cell,
  choose,
  downloaded,
  gameIn,
  inEditor,
  linkIn,
  press,
} from './editor.js';

const TWENTY = `Palabra;Pista
célula;La unidad más pequeña de un ser vivo
núcleo;Guarda el material genético
membrana;Separa el interior del exterior
citoplasma;Líquido en el que flotan los orgánulos
mitocondria;Obtiene energía de los nutrientes
cloroplasto;Aquí ocurre la fotosíntesis
ribosoma;Fabrica las proteínas
vacuola;Almacena agua y sustancias de reserva
tejido;Conjunto de células con la misma función
órgano;El corazón es uno, y el hígado otro
bacteria;Ser unicelular que no tiene núcleo
hongo;La levadura pertenece a este reino
alga;Vive en el agua y no tiene raíces
virus;Necesita un huésped para multiplicarse
microscopio;Sirve para ver lo muy pequeño
nutrición;Función por la que se obtiene materia
relación;Función de percibir y responder
reproducción;Función que da nuevos individuos
oxígeno;Gas que desprenden las plantas de día
clorofila;Pigmento que da el color verde`;

const headings = (page) => page.locator('#share :is(h3, summary)').allInnerTexts();

/** What a scanner reads in a picture. The browser turns the PNG into pixels. */
async function scan(page, png) {
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const greens = pen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { pixels: new TextDecoder().decode(greens.map((green) => green >> 1)), width, height };
  }, png.toString('base64'));
  const rgba = new Uint8ClampedArray(width * height * 4).map(
    (_, at) => pixels.charCodeAt(at >> 2) * 2,
  );
  return jsQR(rgba, width, height)?.data;
}

it('fits twenty clued words in a QR code that decodes from a screenshot, and plays them', () =>
  inEditor(async (page) => {
    await begin(page, TWENTY);
    await page.getByLabel('Título').fill('La célula y los seres vivos');
    await page.getByLabel('Instrucciones').fill('Lee la pista y adivina la palabra.');
    const link = await linkIn(page);
    await press(page, 'Mostrar el QR en grande');
    for (const [width, height, least] of [
      [1920, 1080, 960],
      [1024, 768, 580],
      [390, 844, 300],
    ]) {
      await page.setViewportSize({ width, height });
      expect((await page.locator('dialog canvas').boundingBox()).width).toBeGreaterThan(least);
      expect(await scan(page, await page.screenshot())).toBe(link);
    }
    const picture = await downloaded(page, 'Descargar la imagen');
    expect(await scan(page, readFileSync(await picture.path()))).toBe(link);

    await page.goto(link);
    await page.getByText('Lee la pista').waitFor();
    await press(page, 'Jugar');
    expect(await gameIn(page).evaluate(({ session }) => session.view.rounds)).toBe(20);
  }));

it('says when a list is too long for a QR code, and still gives its link', () =>
  inEditor(async (page) => {
    const words = Array.from({ length: 600 }, (_, n) => `a${(n ** 5 + 1e9).toString(36)}`);
    await begin(page, words.join('\n'));
    await page.getByText('demasiado larga para un código QR').waitFor();
    expect(await page.locator('canvas').count()).toBe(0);
    await page.goto(await linkIn(page));
    expect(await gameIn(page).getAttribute('words')).toContain(words.at(-1));
  }));

it('puts the outputs in order, with the race only where an arcade serves the page', () =>
  inEditor(
    async (page, site) => {
      const order = [
        'Proyéctalo',
        'Enlace y código QR',
        'Moodle u otra plataforma',
        'Un archivo',
        'HTML para tu web o tu blog',
      ];
      expect(await headings(page)).toEqual(order);
      const meta = '<meta name="recreo-class" content="/class"></head>';
      await page.goto(
        site.put('/arcade.html', readFileSync('dist/index.html', 'utf8').replace('</head>', meta)),
      );
      expect(await headings(page)).toEqual(order.toSpliced(2, 0, 'Carrera en clase'));

      await begin(page, 'sol: sun\nSol: star\nluna: moon');
      const { pathname, hash } = new URL(
        await page.getByRole('link', { name: 'carrera' }).evaluate(({ href }) => href),
      );
      expect([pathname, JSON.parse(decodeURIComponent(hash.slice(1)))]).toMatchObject([
        '/class',
        {
          game: 'hangman',
          lang: 'es',
          words: [
            { word: 'sol', clue: 'sun' },
            { word: 'luna', clue: 'moon' },
          ],
        },
      ]);

      // Straight from the last letter to the link, with no pause in which to make it again.
      await cell(page, 'Palabra', 1).fill('cielo');
      await press(page.getByRole('group', { name: 'Enlace' }), 'Copiar');
      await page.getByText('Copiado').waitFor();
      const [projected] = await Promise.all([
        page.waitForEvent('popup'),
        page.getByRole('link', { name: 'Abrir en grande' }).click(),
      ]);
      expect(await gameIn(projected).getAttribute('words')).toContain('cielo');
      expect(await projected.evaluate(() => navigator.clipboard.readText())).toBe(projected.url());
    },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  ));

it('downloads from file://, and offers no link that cannot travel', () =>
  inEditor(async (page) => {
    await page.goto(pathToFileURL('dist/index.html').href);
    await bring(page, 'sol\nluna');
    await page.getByText('Se jugarán 2 palabras').waitFor();
    await page.getByText('no funcionarían en otro ordenador').waitFor();
    expect(await page.locator('#share :is(textarea, canvas, details)').count()).toBe(0);
    for (const [name, start] of [
      ['Descargar el archivo', '<!doctype'],
      ['Descargar el paquete SCORM', 'PK'],
    ]) {
      const file = readFileSync(await (await downloaded(page, name)).path(), 'latin1');
      expect([file.startsWith(start), file.length > 50_000]).toEqual([true, true]);
    }
  }));

it("keeps each game's own options, with one choice in every group and no choice an error", () =>
  inEditor(async (page) => {
    const chosen = () =>
      page
        .locator('#options .groups fieldset')
        .evaluateAll((groups) =>
          groups.map((group) => group.querySelector('label:has(:checked)')?.innerText),
        );
    const tryEveryChoice = async () => {
      const controls = page.locator(
        '#options :is([type=radio], [type=checkbox]):not([name=language])',
      );
      for (let place = await controls.count(); place-- > 0;) {
        await controls.nth(place).dispatchEvent('click');
        expect(await chosen()).not.toContain(undefined);
      }
    };
    await page.evaluate(() =>
      addEventListener('recreo-error', () => console.error('The game is an error.')),
    );
    const games = ['Ahorcado', 'Wordle', 'Memoria'];
    for (const game of games) {
      await choose(page, game);
      await tryEveryChoice();
    }
    await press(page, 'Nuevo');
    await begin(page, 'sol: sun\nluna: moon');
    await choose(page, 'Al final');
    await choose(page, 'Muñeco');
    const hangman = await chosen();
    await choose(page, 'Wordle');
    expect(await chosen()).toEqual([
      'Ejercicio con nota',
      'Desde el principio',
      '6',
      'Una palabra del diccionario',
      'Español',
    ]);
    await choose(page, 'Juego libre');
    await page.getByLabel('cada día').check();
    await expect
      .poll(() => gameIn(page).evaluate(({ daily, draw }) => [daily, draw]))
      .toEqual([true, undefined]);
    await choose(page, 'Ejercicio');
    await expect
      .poll(() => gameIn(page).evaluate(({ daily, draw }) => [daily, draw]))
      .toEqual([false, 'every-word']);
    await tryEveryChoice();
    await choose(page, 'Ahorcado');
    expect(await chosen()).toEqual(hangman);
    await tryEveryChoice();
  }));
