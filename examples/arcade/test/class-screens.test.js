import jsQR from 'jsqr';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pattern, until } from './arcade.js';
import { usePhones } from './browser.js';
import { openClass, playWord, pupilsIn, WORDS } from './classes.js';
import { useArcade } from './use-arcade.js';

const arcade = useArcade('sqlite');
const phone = usePhones(arcade);

const PROJECTOR = { width: 1920, height: 1080 };
const LIST = `Palabra;Pista\n${WORDS.map(({ word, clue }) => `${word};${clue}`).join('\n')}`;

async function wordOn(page) {
  const shown = await page.locator('[part~=clue]').innerText();
  return WORDS.find(({ clue }) => shown.includes(clue)).word;
}

async function joinAs({ page, submit }, code, nickname) {
  await page.goto(`/class/${code}`);
  await submit({ nickname });
  await page.locator('.note', { hasText: nickname }).waitFor();
}

/** Presses Tab until the focus is on that button, and then Enter. */
async function pressByKeys(page, name) {
  const button = page.getByRole('button', { name, exact: true }).last();
  await button.waitFor();
  await until(async () => {
    await page.keyboard.press('Tab');
    return button.evaluate((element) => element === document.activeElement);
  });
  await page.keyboard.press('Enter');
}

test('a teacher races 40 pupils on a pasted list, by keyboard and through a restart', async () => {
  const teacher = await phone();
  const { page } = teacher;
  await page.goto('/');
  await teacher.follow('Carrera en clase');
  await teacher.reads('Sin lista, se juegan 10 palabras de Recreo');
  await page.locator('textarea').fill('123');
  await pressByKeys(page, 'Abrir la sala');
  await teacher.reads('En la lista no hay ninguna palabra que jugar.');
  await page.locator('textarea').fill(LIST);
  await page.reload();
  await teacher.reads('Palabras en la carrera: 3');
  await teacher.see('setting up');
  await pressByKeys(page, 'Abrir la sala');
  const code = await page.locator('.code').innerText();
  await teacher.see('an empty room');

  await page.setViewportSize(PROJECTOR);
  const shot = sharp(await page.screenshot()).ensureAlpha();
  const link = jsQR(new Uint8ClampedArray(await shot.raw().toBuffer()), 1920, 1080).data;
  expect(link).toBe(`${arcade.server.url}/class/${code}`);

  const names = ['=1+1', 'Íñigo; "el, 2"', ...Array.from({ length: 37 }, (_, n) => `Alumno ${n}`)];
  const others = await pupilsIn(arcade, code, ...names);
  const ana = await phone();
  await ana.page.goto(link);
  await ana.submit({ nickname: 'alumno 1' });
  await ana.reads('Alguien ya tiene ese apodo.');
  await ana.see('a nickname');
  await ana.submit({ nickname: 'Ana' });
  await ana.reads('¡Ya estás dentro, Ana!');
  await ana.see('waiting');

  const extra = await phone(null, 'ca');
  await extra.page.goto('/join');
  await extra.submit({ code: code.toLowerCase() });
  await extra.reads('La sala és plena.');
  await extra.page.close();

  await teacher.reads('Alumnos: 40 de 40');
  await pressByKeys(page, 'Empezar');
  const first = await wordOn(ana.page);
  await until(() => others.every(({ board }) => board));
  await Promise.all(others.map((pupil, n) => playWord(pupil, n >= 10)));

  await arcade.restart();
  await ana.guess(first);
  await ana.page.locator('[part=result]').waitFor();
  await expect.poll(() => page.locator('.marks .got').count()).toBe(30);
  for (const each of [page, ana.page]) await each.reload();
  await ana.page.locator('[part=result]').waitFor();
  await expect.poll(() => page.locator('.standings li').count()).toBe(40);
  const rows = await page.locator('.standings li').evaluateAll((all) =>
    all.map((row) => ({
      bottom: row.getBoundingClientRect().bottom,
      size: parseFloat(getComputedStyle(row).fontSize),
    })),
  );
  expect(rows.filter(({ bottom, size }) => bottom > 1080 || size < 24)).toEqual([]);
  const projected = await page.content();
  expect(WORDS.flatMap(Object.values).filter((text) => projected.includes(text))).toEqual([]);

  await page.setViewportSize({ width: 320, height: 568 });
  await teacher.see('the race');
  await pressByKeys(page, 'Terminar la carrera');
  await page.locator('dialog[open]').waitFor();
  await pressByKeys(page, 'Terminar la carrera');
  await expect
    .poll(() => page.locator('.missed-words li').allInnerTexts())
    .toEqual([expect.stringMatching(`^${first}[^]*10 de 40$`)]);
  await teacher.see('the results');
  await ana.reads('Puesto 30 de 40');
  await ana.reads(first);
  await ana.see("a pupil's result");

  const download = page.waitForEvent('download');
  await pressByKeys(page, 'Descargar resultados (CSV)');
  const lines = (await readFile(await (await download).path(), 'utf8')).split('\r\n');
  expect(lines).toHaveLength(42);
  expect(lines[0]).toMatch(new RegExp(`^\ufeff"Apodo";"Puesto";.*"Segundos";"${first}";`));
  for (const line of [
    /^"Ana";30;1;3;0;\d+;1;;$/,
    /^"'=1\+1";31;0;3;8;\d+;0;;$/,
    /^"Íñigo; ""el, 2""";31;/,
  ])
    expect(lines).toContainEqual(expect.stringMatching(line));

  await teacher.press('Borrar la sala');
  await page.locator('dialog .danger').click();
  await ana.reads('No hay ninguna sala con ese código.');
  await teacher.reads('Abrir la sala');
}, 300_000);

test('a link from the builder opens a Wordle, which two pupils play in turn on one computer', async () => {
  const served = await (await fetch(`${arcade.server.url}/builder/`)).text();
  const [, path] = /<meta name="recreo-class" content="(.+?)">/.exec(served);
  const words = [...WORDS, { word: 'sistema solar' }];
  const lesson = {
    game: 'wordle',
    title: '<b>Aves</b>',
    words,
    options: { attempts: '8', coach: '' },
  };
  const link = `${path}?lang=en#${encodeURIComponent(JSON.stringify(lesson))}`;
  const teacher = await phone();
  await teacher.page.goto(link.slice(0, -9));
  await teacher.reads('The link was cut short');
  await teacher.page.goto(link);
  await teacher.reads('Wordle cannot use these, which are left out: sistema solar');
  const file = { name: 'old.xls', mimeType: 'text/plain', buffer: Buffer.alloc(64) };
  await teacher.page.locator('[type=file]').setInputFiles(file);
  await teacher.reads('old.xls: ');
  await teacher.reads('Words in the race: 3');
  await teacher.press('Open the room');
  const code = await teacher.page.locator('.code').innerText();

  const pupil = await phone(null, 'en');
  const { page } = pupil;
  await joinAs(pupil, code, 'Ana');
  await pupil.reads('<b>Aves</b>');
  await teacher.press('Start');
  const first = await wordOn(page);
  expect(await page.locator('[part=board] > *').count()).toBe(8);
  await pupil.guess(first);
  const next = page.locator('[part=result] [part~=primary]');
  await next.waitFor();
  await pupil.see('between words');
  await until(async () => {
    if (await next.count()) await page.keyboard.press('Enter');
    return page.getByText('Word 2 of 3').count();
  });

  await pupil.press('I am someone else');
  await page.locator('dialog .danger').click();
  await pupil.submit({ nickname: 'Bea' });
  await pupil.reads('Word 1 of 3');
  expect(await wordOn(page)).toBe(first);
  await expect
    .poll(() => teacher.page.locator('.standings li').allInnerTexts())
    .toEqual([expect.stringMatching(/Ana[^]*1\/3/), expect.stringMatching(/Bea[^]*0\/3/)]);

  await teacher.press('Remove a pupil');
  await teacher.page.locator('dialog select').selectOption({ label: 'Bea' });
  await teacher.see('removing');
  await teacher.page.locator('dialog .danger').click();
  await pupil.reads('Your teacher has removed you');
  await page.reload();
  await pupil.reads('Your teacher has removed you');
  await teacher.press('Let the removed back in');
  await teacher.page.getByText('Let the removed back in').waitFor({ state: 'detached' });
  await pupil.press('Try again');
  await pupil.submit({ nickname: 'Beatriz' });
  await teacher.reads('Beatriz');
});

test('a dropped file is read, and a room is found again from the menu', async () => {
  const { page, reads, press, follow } = await phone();
  await page.goto('/class');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'lista.csv'));
    return transfer;
  }, LIST);
  await page.locator('textarea').dispatchEvent('drop', { dataTransfer });
  await reads('Anida en los campanarios');
  await press('Abrir la sala');
  const code = await page.locator('.code').innerText();
  await follow('Recreo');
  await follow('Carrera en clase');
  await follow(`Ahorcado · ${code}`);
  await reads('Alumnos: 0 de 40');
});

test('a pupil plays the memory grid as the teacher set it, and comes back from the menu', async () => {
  const teacher = await arcade.player(null);
  const code = await openClass(teacher, 'memory', { options: { 'max-errors': '10' } });
  const [other] = await pupilsIn(arcade, code, 'Bea');
  const pupil = await phone();
  await joinAs(pupil, code, 'Ana');
  await teacher.move({ type: 'start' });
  const cells = await pattern(other);
  expect(other.view.limits.errors).toBe(10);
  await pupil.follow('Recreo');
  await pupil.follow('Volver a la partida');
  await pupil.page.locator('[part~=cell]').first().waitFor();
  await pupil.page.locator('.frame[data-guarded]').waitFor({ state: 'detached' });
  for (const cell of cells) await pupil.page.locator('[part~=cell]').nth(cell).click();
  await expect.poll(() => Object.values(teacher.view.marks)).toEqual([[], [true]]);
  await teacher.move({ type: 'end' });
  await pupil.reads('Puesto 1 de 2');
});
