import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { drive, useHost } from '../../test/host.js';

const host = useHost();

// The file stands for what players have stored: never edit or regenerate it.
it('opens format 1 of the browser storage whole', async () => {
  const stored = readFileSync('test/formats/local-storage-1.json', 'utf8');
  const wordle = await host.open(
    `<recreo-wordle daily></recreo-wordle><recreo-wordle id="own" daily words="gatos"></recreo-wordle>
     <recreo-hangman words="sol" attempts="2"></recreo-hangman><recreo-memory></recreo-memory>`,
    { scripts: ['recreo'], before: `Object.assign(localStorage, ${stored})` },
  );
  const [own, hangman, memory] = ['#own', 'recreo-hangman', 'recreo-memory'].map((selector) =>
    drive(wordle.page, selector),
  );

  expect([await wordle.view(), await own.view()]).toMatchObject([
    { phase: 'won', answer: 'gaita' },
    { rows: [{ word: 'luces' }] },
  ]);
  expect(await wordle.button('Activar el sonido').count()).toBe(1);
  await wordle.button('Estadísticas').click();
  expect(await wordle.part('chart').locator('b').allTextContents()).toEqual([
    '0',
    '1',
    '0',
    '0',
    '0',
    '0',
  ]);

  expect((await hangman.view()).slots).toEqual([null, 'o', null]);
  await hangman.button('Continuar').click();
  await hangman.enter('x', 'z', '');
  expect(await hangman.element.getByLabel('Tu apodo').inputValue()).toBe('Lucía');
  for (const name of ['Omitir', 'Puntuaciones']) await hangman.button(name).click();
  expect(await hangman.part('scores').innerText()).toMatch(/Lucía\s+80/);

  expect(await memory.result()).toMatchObject({ cleared: 1, over: false });
  for (const name of ['Continuar', 'Terminar']) await memory.button(name).click();
  expect(await memory.part('chart').locator('li').allTextContents()).toEqual(['1', '1']);
  for (const name of ['Menú', 'Elegir nivel']) await memory.button(name).click();
  expect(await memory.part('level').first().getAttribute('title')).toContain('mejor');
});
