import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PHONE, useHost } from '../../test/host.js';

const host = useHost();

it("gives hangman the themes of a spreadsheet, in Excel's encoding", async () => {
  host.site.put(
    '/vocabulario.csv',
    Buffer.from('Unidad 3\r\n\r\nTema;Palabra\r\nPaíses;España\r\nPaíses;españa\r\n', 'latin1'),
  );
  const game = await host.open(
    '<recreo-hangman src="/vocabulario.csv" attempts="1"></recreo-hangman>',
  );
  await game.button('Jugar').click();
  await game.enter('z');
  expect(await game.view()).toMatchObject({ theme: 'Países', word: 'España' });
  expect(await game.fired('warning')).toMatchObject([
    {
      warnings: [
        {
          code: 'duplicate',
          line: 5,
          entry: 'españa',
          sentence: 'Línea 5: «españa» está repetida y se omite.',
        },
      ],
    },
  ]);
});

it('shows words and themes as text', async () => {
  const game = await host.open('<recreo-hangman rounds="1" attempts="1"></recreo-hangman>');
  await game.set({ words: ['<img src=x>'], theme: '<b>Tema</b>' });
  await game.button('Jugar').click();
  expect(await game.part('theme').innerText()).toContain('<b>Tema</b>');
  await game.enter('z');
  expect([
    (await game.part('slot').allTextContents()).join(''),
    await game.element.locator('img, b').count(),
  ]).toEqual(['<IMGSRC=X>', 0]);
});

it('gives Wordle answers of any length, and leaves out phrases with a warning', async () => {
  const game = await host.open(
    '<recreo-wordle puzzle="0" words="Elefante, oso polar, gatos"></recreo-wordle>',
  );
  await game.element.focus();
  await game.enter('aaaaaaaa', 'elefante');
  expect([(await game.view()).answer, (await game.fired('warning'))[0].warnings[0].entry]).toEqual([
    'Elefante',
    'oso polar',
  ]);

  await game.set({ puzzle: 1 });
  await game.enter('shirt');
  expect(await game.notice()).toBe('No está en el diccionario');
  await game.set({ dictionary: 'none' });
  await game.enter('shirt');
  expect((await game.view()).rows).toHaveLength(1);
});

it('logs its warnings as sentences in its language, and counts those that it does not list', async () => {
  const game = await host.open('<recreo-wordle lang="en"></recreo-wordle>');
  const logged = game.page.waitForEvent('console');
  await game.set({ words: 'sol\n'.repeat(151) });
  const lines = (await logged).text().split('\n');
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([
    22,
    'Line 2: “sol” is repeated, and is left out.',
    'And 130 more warnings.',
  ]);
});

it("says why a list is bad in the page's language, with the English cause as a detail", async () => {
  const game = await host.open('<recreo-wordle words="oso polar"></recreo-wordle>', { lang: 'ca' });
  expect(await game.text()).toMatch(/No hi ha cap paraula solta.*\s+Detalls tècnics$/);
  await game.run((element) => (element.lang = 'es'));
  await game.element.getByText('Detalles técnicos').click();
  expect(await game.text()).toMatch(/No hay ninguna palabra suelta[^]*Wordle cannot use phrases/);
});

it.each([
  ['Ç', 'abcçdefghijklmnopqrstuvwxyz'],
  ['Ç and Ñ', 'abcçdefghijklmnñopqrstuvwxyz'],
])('fits the keys of an alphabet with %s on a small phone', async (_, alphabet) => {
  const game = await host.open(
    `<recreo-wordle words="plaça" alphabet="${alphabet}"></recreo-wordle>`,
    PHONE,
  );
  const overflows = await game
    .part('keyboard')
    .locator('div')
    .evaluateAll((rows) => rows.map((row) => row.scrollWidth - row.clientWidth));
  expect(overflows).toEqual([0, 0, 0]);
  await game.button('Ç').tap();
  expect((await game.part('typed').textContent()).trim()).toBe('Ç');
});

it.each(['hangman', 'wordle'])('lets a host tell %s which column is which', async (name) => {
  const words = 'dog;perro;Animales\ncan;perro;Otros';
  const game = await host.open(`<recreo-${name} words="${words}"></recreo-${name}>`);
  expect(await game.text()).toContain('No queda claro qué hay en cada columna');
  await game.run((element) => element.setAttribute('columns', '{ "word": 1, "clue": 0 }'));
  if (name === 'hangman') await game.click('Jugar');
  await expect.poll(async () => (await game.view())?.clue).toBe('dog');
});

const workbook = (name) =>
  readFileSync(new URL(`../../../core/test/word-lists/${name}`, import.meta.url));

const endless = (response) => {
  const write = () => response.write('gato\n'.repeat(100_000), (error) => error || write());
  write();
};

it.each([
  ['/missing.csv', null, 'word-list-unreachable', 'Comprueba la conexión[^]*HTTP 404'],
  ['/empty.csv', '', 'word-list-empty', 'No hay ninguna palabra que se pueda jugar'],
  ['/lista.docx', 'PK\x03\x04\x14\0word/', 'word-list-not-text', 'No es un archivo de texto'],
  ['/lista.xlsx', workbook('sheets.xlsx'), 'word-list-not-text', 'no lee hojas de cálculo.*CSV'],
  ['/lista.ods', workbook('sheets.ods'), 'word-list-not-text', 'no lee hojas de cálculo.*CSV'],
  ['/endless.csv', endless, 'word-list-too-large', 'pasa de 5 MB'],
])('shows why %s cannot be used, and recovers', async (src, body, code, cause) => {
  host.site.put(src, body);
  const game = await host.open(`<recreo-hangman src="${src}"></recreo-hangman>`);
  expect(await game.part('error').textContent()).toMatch(
    new RegExp(`No se puede leer la lista de palabras[^]*${cause}`),
  );
  expect(await game.fired('error')).toMatchObject([{ error: expect.stringContaining(code) }]);
  await game.run((element) => element.removeAttribute('src'));
  expect(await game.button('Jugar').isVisible()).toBe(true);
});

it('uses the latest `src`, whichever download ends last', async () => {
  const requested = new Promise((resolve) => host.site.put('/slow.txt', resolve));
  host.site.put('/fast.txt', 'sol');
  const game = await host.open('<recreo-wordle src="/slow.txt"></recreo-wordle>');
  const slow = await requested;
  await game.set({ src: '/fast.txt' });
  await game.part('board').waitFor();
  const finished = game.page.waitForEvent('requestfinished');
  slow.end('elefante');
  await finished;
  expect((await game.view()).length).toBe(3);
});

it('gives up on a `src` that hangs, and tries again when asked', async () => {
  const requested = new Promise((resolve) => host.site.put('/hangs.txt', resolve));
  const game = await host.open('<recreo-hangman src="/hangs.txt"></recreo-hangman>');
  await requested;
  await game.page.clock.runFor(15_000);
  expect(await game.part('error').textContent()).toContain('sent nothing for 15 seconds');
  host.site.put('/hangs.txt', 'sol');
  await game.click('Reintentar', 'Jugar');
  expect((await game.view()).slots).toHaveLength(3);
});
