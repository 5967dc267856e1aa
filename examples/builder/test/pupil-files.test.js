import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { faultsOfPage } from '@recreo/browsers/whole-page';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { designInLink, linkTo } from '../src/link.js';
import {
  design,
  faultsOfAccess,
  gameIn,
  playWords,
  press,
  selfClued,
  send,
  settled,
  sharingScript,
  useSchool,
  viewIn,
} from './pupil.js';

const folder = mkdtempSync(join(tmpdir(), 'recreo-pupil-'));
afterAll(() => rmSync(folder, { recursive: true }));
const school = useSchool();
const fixture = (name) => readFileSync(`test/formats/${name}`);

const MARKUP = `"></script><!--<script><img src=x onerror=alert(1)>&amp;'`;
const awkward = design('hangman', {
  title: `Año ${MARKUP}`,
  instructions: `${MARKUP}\n$& 😀`,
  rows: [{ word: `ñu${MARKUP}`, clue: `a; b ${MARKUP}`, theme: MARKUP }],
  options: { draw: 'every-word' },
  colors: { accent: '#aa0055' },
  passMark: 60,
});

async function expectAwkward(page) {
  await press(page, 'Jugar');
  await send(page, { type: 'give-up' });
  expect(await viewIn(page)).toMatchObject(awkward.rows[0]);
  expect(await page.getByRole('heading').first().innerText()).toBe(awkward.title);
  expect(await page.locator('img').count()).toBe(0);
}

describe('a single file', () => {
  it('is made on file://, plays offline, and opens again to edit', async () => {
    const teacher = await school.newPage({ offline: true });
    await teacher.goto(pathToFileURL('dist/play.html').href);
    await teacher.addScriptTag({ content: await sharingScript() });
    const { name, bytes } = await school.download('singleFile', awkward, teacher);
    expect(name).toMatch(/^ano-script-[a-z\d-]+\.html$/);
    expect(faultsOfPage(bytes.toString())).toEqual([]);
    expect(bytes.toString()).toContain('Arjun Barrett');
    expect(await school.reopen(bytes)).toEqual(awkward);

    writeFileSync(join(folder, name), bytes);
    await teacher.goto(pathToFileURL(join(folder, name)).href);
    await expectAwkward(teacher);
  });

  it('opens again from each format, and from a package', async () => {
    const first = designInLink(JSON.parse(fixture('links-1.json'))[0].link);
    expect(await school.reopen(fixture('file-1.html'))).toMatchObject(first);
    expect(await school.reopen(fixture('file-2.html'))).toEqual(
      JSON.parse(fixture('link-2.json')).design,
    );
    expect(await school.reopen((await school.download('scormPackage', awkward)).bytes)).toEqual(
      awkward,
    );
  });

  it.each([
    ['a list', 'not-a-game', () => 'gato\nperro'],
    ['another page', 'not-a-game', () => '<p>gato'],
    [
      'a workbook',
      'not-a-game',
      () => readFileSync('../../packages/core/test/word-lists/table.xlsx'),
    ],
    ['a broken zip', 'not-a-game', () => 'PK\x03\x04\x14\0'],
    [
      'a zip of 21 MB of zeros',
      'not-a-game',
      () => zipSync({ 'index.html': new Uint8Array(21e6) }),
    ],
    ['a file that was cut', 'not-a-game', () => fixture('file-2.html').subarray(0, 500)],
    [
      'a newer file',
      'newer',
      () => fixture('file-2.html').toString().replace('"format":2', '"format":3'),
    ],
  ])('is told from %s', async (_, problem, bytes) => {
    expect(await school.reopen(bytes())).toBe(problem);
  });
});

it('embeds the title and the game as text, whatever the charset of the page', async () => {
  const snippet = await school.teacher.evaluate((made) => window.sharing.snippet(made), awkward);
  const page = await school.newPage();
  await page.goto(school.site.put('/snippet.html', `<meta charset="windows-1252">${snippet}`));
  await expectAwkward(page);
});

describe('a result to hand in', () => {
  const exercise = design('hangman', {
    title: 'Animales',
    rows: selfClued('gato', 'perro', 'ñandú'),
    options: { draw: 'every-word' },
    passMark: 50,
  });

  async function finish(made, wins, options) {
    const page = await school.newPage(options);
    await page.goto(linkTo(made, school.site.origin));
    if (made.game === 'hangman') await gameIn(page).evaluate((game) => game.start());
    return { page, played: await playWords(page, wins) };
  }

  it('needs a name, says that it is no proof, and is copied, downloaded or printed by keyboard', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, played } = await finish(exercise, [true, false, true], {
      permissions,
      viewport: { width: 320, height: 568 },
    });
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await page.getByRole('button', { name: 'Entregar mi resultado' }).press('Enter');
    await keys('Tab', 'Tab', 'Enter');
    await page.getByText('Escribe antes tu nombre.').waitFor();
    await page.keyboard.type('Núria <b>');
    await keys('Tab', 'Tab', 'Enter');
    await page.getByText('Copiado.').waitFor();
    expect(await faultsOfAccess(page)).toEqual([]);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied.split('\n')).toEqual([
      'Animales',
      'Nombre: Núria <b>',
      'Nota: 6,7 / 10 · Superado',
      'Palabras acertadas: 2 / 3',
      expect.stringMatching(/^Puntos: \d+$/),
      expect.stringMatching(/^Tiempo: 0 min \d+ s$/),
      expect.stringMatching(/^Fecha: \d+ \S+ \d{4}, /),
      `Fallos: ${played[1].word}`,
      `Aciertos: ${played[0].word}, ${played[2].word}`,
      '',
      expect.stringContaining('no sirve como prueba'),
    ]);

    const [download] = await Promise.all([page.waitForEvent('download'), keys('Tab', 'Enter')]);
    expect(download.suggestedFilename()).toBe('nuria-b-animales.txt');
    expect(readFileSync(await download.path(), 'utf8')).toBe(`\ufeff${copied}`);

    await page.evaluate(() => (window.print = () => (window.isPrinted = true)));
    await keys('Tab', 'Enter');
    expect(await page.evaluate(() => window.isPrinted)).toBe(true);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('main').innerText()).toMatch(
      /^Animales\s+Nombre\s+Núria[^]*cambiarlo\.\s*$/,
    );
  });

  it('outlives a reload and a retry, without the name, and goes with the next game', async () => {
    const { page } = await finish({ ...exercise, game: 'wordle', language: 'en' }, [
      false,
      false,
      true,
    ]);
    await press(page, 'Hand in my result');
    await page.getByLabel('Your name').fill('Ada');
    await page.reload();
    await page.getByRole('button', { name: /^Go on/ }).click();
    await page.locator('[part~=primary]').click();
    await settled(page);
    await playWords(page, [true, true]);
    await press(page, 'Hand in my result');
    expect(await page.locator('dl').innerText()).toMatch(/^Mark\s+3.3 \/ 10 · Not passed/);
    await page.keyboard.press('Escape');
    await page.reload();
    await page.getByRole('button', { name: /^Go on/ }).click();
    await page.getByRole('button', { name: /^Back to/ }).click();
    await press(page, 'Play again');
    await press(page, 'Erase it and play');
    await page.getByText('You have finished.').waitFor({ state: 'detached' });
  });

  it('opens from format 1 in storage, and is selected where it cannot be copied', async () => {
    const { design: made } = JSON.parse(fixture('link-2.json'));
    const page = await school.newPage();
    await page.addInitScript(
      (stored) => {
        Object.assign(localStorage, stored);
        Object.defineProperty(navigator, 'clipboard', { value: undefined });
      },
      JSON.parse(fixture('result-1.json')),
    );
    await page.goto(linkTo(made, school.site.origin));
    await page.getByRole('button', { name: /^Continua la meva/ }).click();
    await press(page, 'Lliura el meu resultat');
    await page.getByLabel('El teu nom').fill('Pau');
    await press(page, 'Copia');
    await page.getByText('Està seleccionat').waitFor();
    expect(await page.evaluate(() => getSelection().toString())).toMatch(
      /Pau\s+Nota\s+6,7[^]*com a prova/,
    );
  });
});
