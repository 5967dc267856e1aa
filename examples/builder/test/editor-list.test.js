import { readFileSync } from 'node:fs';
import { parseWordList } from '@recreo/core/word-list';
import { parseWorkbook } from '@recreo/core/workbook';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { designInLink } from '../src/link.js';
import {
  begin,
  bring,
  cell,
  choose,
  countIn,
  gameIn,
  inEditor,
  linkIn,
  pick,
  press,
  rowsIn,
} from './editor.js';

const fixture = (name) => `../../packages/core/test/word-lists/${name}`;
const wordsIn = (page) => gameIn(page.locator('.preview')).getAttribute('words');

it('says what Wordle will play and why not the rest, and offers nothing while it can play nothing', () =>
  inEditor(async (page) => {
    await choose(page, 'Wordle');
    await begin(page, 'sol\nluna\nsistema solar\nCO2\nmarte\nel cometa\nagujero negro\nvenus');
    expect(await countIn(page)).toMatch(/^Se jugarán 5 palabras\s+3 se quedan fuera$/);
    await page.locator('.preview').getByText('Palabra 1 de 5').waitFor();
    expect(await page.locator('tr.left-out .remarks').allInnerTexts()).toEqual(
      ['sistema solar', 'CO2', 'agujero negro'].map((word) =>
        expect.stringContaining(`«${word}» se omite: Wordle necesita`),
      ),
    );
    expect(await page.locator('tr.remarked .remarks').innerText()).toBe('Se juega «cometa».');

    await cell(page, 'Palabra', 4).fill('carbono');
    await page.locator('.preview').getByText('Palabra 1 de 6').waitFor();
    await choose(page, 'Ahorcado');
    expect(await countIn(page)).toBe('Se jugarán 8 palabras');
    await page.getByRole('radio', { name: '5', exact: true }).check();
    expect(await countIn(page)).toBe('Se jugarán 5 de 8 palabras, al azar');

    await choose(page, 'Wordle');
    await bring(page, 'oso polar\nH2O');
    await press(page, 'Sustituir mi lista');
    await page.locator('#share').getByText('no puede usar ninguna').waitFor();
    expect(await page.locator('#share :is(a, button, textarea)').count()).toBe(0);
  }));

it('takes a paste or a dropped file at once, and the game follows what is typed', () =>
  inEditor(
    async (page) => {
      const paste = async (text) => {
        await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
        await page.keyboard.press('Control+V');
      };
      await page.locator('#typed').focus();
      await paste('El cielo\n1. sol: sun\n2. 1969: landing\n3. luna: moon');
      await expect.poll(() => rowsIn(page)).toEqual(['sol|sun|', '1969|landing|', 'luna|moon|']);
      expect(await page.locator('.report').innerText()).toContain('se toma por la palabra');

      await cell(page, 'Palabra', 1).focus();
      await paste('mar\tsea\nrío\triver');
      await press(page, 'Añadir a mis 3 filas');
      expect((await rowsIn(page)).slice(2)).toEqual(['luna|moon|', 'mar|sea|', 'río|river|']);

      const dataTransfer = await page.evaluateHandle(() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(['Frutas\n\npera\nuva\nkiwi'], 'frutas.txt'));
        return transfer;
      });
      await page.dispatchEvent('#game', 'drop', { dataTransfer });
      await press(page, 'Sustituir mi lista');
      expect(await rowsIn(page)).toEqual(['pera||', 'uva||', 'kiwi||']);

      await page.locator('#typed').pressSequentially('lima');
      await expect.poll(() => countIn(page)).toBe('Se jugarán 4 palabras');
      const link = await linkIn(page);
      expect(designInLink(link).rows.at(-1).word).toBe('lima');
      await page.locator('#typed').fill('a;b;c\nd;e;f');
      await page.locator('#share').getByText('aún no está en la tabla').waitFor();
      expect(await page.locator('#link').count()).toBe(0);

      await page.locator('#typed').fill('');
      await cell(page, 'Pista', 2).focus();
      await paste('grape\nkiwi fruit\n');
      expect(await rowsIn(page)).toEqual(['pera||', 'uva|grape|', 'kiwi|kiwi fruit|']);
      await bring(page, `Os dejo el juego (${link}). Hasta el lunes.`);
      await page.getByText('Juego abierto').waitFor();
      expect(await rowsIn(page)).toHaveLength(4);
    },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  ));

it('in Catalan, takes the words for Catalan', () =>
  inEditor(
    async (page) => {
      await choose(page, 'Wordle');
      await begin(page, 'plaça: lloc obert');
      await page.locator('.preview [part~=key]', { hasText: 'Ç' }).waitFor();
      expect(designInLink(await linkIn(page)).options['words-lang']).toBe('ca');
    },
    { locale: 'ca' },
  ));

it("offers the readings of an unclear list, and takes a separator of the teacher's own", () =>
  inEditor(async (page) => {
    await bring(page, 'Animales: gato, perro\nFrutas: pera, uva');
    await choose(page, /gato Tema: Animales perro/);
    await page.getByText('4 filas').waitFor();
    await press(page, 'Usar esta lista');
    expect((await rowsIn(page)).slice(1, 3)).toEqual(['perro||Animales', 'pera||Frutas']);

    await bring(page, 'sol es sun\nmar es sea');
    await page.getByLabel('Otro signo').fill(' es ');
    await page.getByText('2 filas: sol, mar').waitFor();
    await press(page, 'Sustituir mi lista');
    expect(await rowsIn(page)).toEqual(['sol|sun|', 'mar|sea|']);
  }));

it('asks about a workbook sheet by sheet', () =>
  inEditor(async (page) => {
    const cells = (line) => line.replace(/([^;]+);?/g, '<t:table-cell><p>$1</p></t:table-cell>');
    const table = (name, ...lines) =>
      `<t:table t:name="${name}">${lines.map((line) => `<t:table-row>${cells(line)}</t:table-row>`).join('')}</t:table>`;
    const sheets =
      table('Uno', 'sol;sun;Cielo', 'mar;sea;Agua') +
      table('Dos', 'Casa;mesa;table', 'Casa;silla;chair');
    const content = `<o:content><o:body><o:spreadsheet>${sheets}</o:spreadsheet></o:body></o:content>`;
    await pick(page, 'hojas.ods', zipSync({ 'content.xml': strToU8(content) }));
    await choose(page, /^sol Pista: sun Tema: Cielo/);
    await press(page, 'Siguiente hoja: «Dos»');
    await choose(page, /^mesa Pista: table Tema: Casa/);
    await page.getByText('4 filas').waitFor();
    await press(page, 'Usar esta lista');
    expect((await rowsIn(page)).slice(1, 3)).toEqual(['mar|sea|Agua', 'mesa|table|Casa']);
  }));

it('takes the title of a list for the title of the game', () =>
  inEditor(async (page) => {
    await begin(page, 'Los animales\n1. gato\n2. oso');
    await page.locator('.preview').getByText('Los animales').waitFor();
  }));

it('keeps every word, theme and clue of a spreadsheet, and every character of an old CSV', () =>
  inEditor(async (page) => {
    const themesIn = ({ themes }) => themes.map(({ name, words, clues }) => [name, words, clues]);
    for (const name of ['table.xlsx', 'sheets.ods']) {
      const list = await parseWorkbook(readFileSync(fixture(name)));
      expect(list.themes.some(({ clues }) => clues)).toBe(true);
      await choose(page, 'Ahorcado');
      await page.getByLabel('Elegir un archivo').setInputFiles(fixture(name));
      await choose(page, 'Juego libre');
      await expect
        .poll(async () => themesIn(parseWordList(await wordsIn(page))))
        .toEqual(themesIn(list));
      await press(page, 'Nuevo');
    }
    await pick(page, 'lista.csv', Buffer.from('Tema\tPalabra\r\nPaíses\tEspaña\r\n', 'latin1'));
    await expect.poll(() => rowsIn(page)).toEqual(['España||Países']);
  }));

it('asks which column is which, and lets the reader be corrected', () =>
  inEditor(async (page) => {
    const column = (place, label) => page.getByLabel(`Columna ${place}`).selectOption({ label });
    await bring(page, 'Uno;Dos;Tres\ndog;perro;Animales\npear;pera;Frutas');
    await page.getByText('Elige dónde están las palabras').waitFor();
    await column(2, 'Palabra');
    await column(1, 'Pista');
    await column(3, 'Tema');
    await page.getByLabel('La primera fila').check();
    await press(page, 'Usar esta lista');
    expect(await rowsIn(page)).toEqual(['perro|dog|Animales', 'pera|pear|Frutas']);

    await press(page, 'Nuevo');
    await begin(page, 'Español;Inglés;Francés\nsol;sun;soleil\nmar;sea;mer');
    expect(await rowsIn(page)).toEqual(['sol|sun|', 'mar|sea|']);
    await cell(page, 'Tema', 1).fill('Cielo');
    await press(page, 'Elegir las columnas');
    await page.getByText('sin los cambios que has hecho').waitFor();
    await column(3, 'Palabra');
    await press(page, 'Usar esta lista');
    expect(await rowsIn(page)).toEqual(['soleil|sun|', 'mer|sea|']);
  }));

it('loses neither the table, nor what is typed, nor the link to a bad file', () =>
  inEditor(async (page) => {
    await begin(page, 'sol\nluna');
    const link = await linkIn(page);
    for (const [name, content, cause] of [
      ['rota.xlsx', 'PK\x03\x04\x14\0', 'El archivo está dañado'],
      ['lista.pdf', '%PDF-1.7', 'texto'],
      ['vacía.txt', '', 'palabra'],
      ['enorme.txt', 'a'.repeat(6e6), '5 MB'],
    ]) {
      await pick(page, name, content);
      await page.getByRole('alert').filter({ hasText: name }).getByText(cause).waitFor();
      expect([await rowsIn(page), await linkIn(page)]).toEqual([['sol||', 'luna||'], link]);
    }
    await bring(page, 'Palabra;Pista\n"mar;sea');
    await page.getByRole('alert').getByText('Línea 2').waitFor();
    await pick(page, 'rota.xlsx', 'PK\x03\x04');
    await page.reload();
    expect(await page.inputValue('#typed')).toBe('Palabra;Pista\n"mar;sea');
  }));

it('edits, adds and removes rows by keyboard, and undoes each step in turn', () =>
  inEditor(async (page) => {
    await begin(page, 'sol: sun\nluna: moon');
    await cell(page, 'Palabra', 2).focus();
    await page.keyboard.press('Enter');
    for (const key of [...'mar', 'Tab', ...'sea', 'ArrowUp', 'Tab', ...'Cielo', 'Tab', 'Enter'])
      await page.keyboard.press(key);
    const states = [await rowsIn(page)];
    expect(states).toEqual([['sol|sun|', 'mar|sea|']]);

    await page.getByRole('button', { name: 'Quitar la fila 1' }).dblclick();
    states.push(await rowsIn(page));
    await press(page, 'Intercambiar palabras y pistas');
    states.push(await rowsIn(page));
    expect(states.slice(1)).toEqual([['mar|sea|'], ['sea|mar|']]);
    await press(page, 'Vaciar la tabla');
    await press(page.locator('.news'), 'Deshacer');
    for (const state of [...states.reverse(), ['sol|sun|', 'luna|moon|Cielo', 'mar|sea|']]) {
      expect(await rowsIn(page)).toEqual(state);
      await page.keyboard.press('Control+Z');
    }
    expect(await rowsIn(page)).toEqual(['sol|sun|', 'luna|moon|', 'mar|sea|']);
    await press(page, 'Rehacer');
    expect((await rowsIn(page))[1]).toBe('luna|moon|Cielo');
  }));

it('finds and corrects the few bad rows among five thousand', () =>
  inEditor(async (page) => {
    const letters = (n) => (n * 7919).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
    const words = Array.from({ length: 5000 }, (_, n) =>
      n % 2000 === 1500 ? `${n}` : `a${letters(n)}`,
    );
    await pick(
      page,
      'larga.csv',
      `Palabra;Pista\n${words.map((word, n) => `${word};Número ${n}`).join('\n')}`,
    );
    await expect.poll(() => countIn(page)).toMatch(/4998 palabras\s+2 se quedan/);
    expect(await rowsIn(page)).toHaveLength(20);
    await page.getByText('demasiado larga para un enlace').waitFor();
    await page.getByText('admite hasta 500 palabras').waitFor();

    await page.getByLabel('Solo las marcadas').check();
    await cell(page, 'Palabra', 3501).fill('corregida');
    await expect.poll(() => countIn(page)).toContain('4999');
    expect(await rowsIn(page)).toEqual(['1500|Número 1500|', 'corregida|Número 3500|']);
    await press(page, 'Quitar las que quedan fuera');
    await page.getByLabel('Solo las marcadas').uncheck();
    await page.getByLabel('Buscar').fill('NUMERO 4321');
    expect(await rowsIn(page)).toEqual([`${words[4321]}|Número 4321|`]);

    await press(page, 'Añadir una fila');
    await page.keyboard.type('última');
    await page.reload();
    await page.getByLabel('Página', { exact: true }).fill('250');
    await page.keyboard.press('Enter');
    expect((await rowsIn(page)).at(-1)).toBe('última||');
    await press(page, 'Abrir en grande');
    await press(page.locator('dialog'), 'Jugar');
    await press(page, 'Cerrar');
    await choose(page, 'Wordle');
    await page.locator('.preview').getByText('Palabra 1 de 200').waitFor();
    await page.locator('.preview').getByText('las 200 primeras palabras').waitFor();
  }));
