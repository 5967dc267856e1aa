import { expect, it } from 'vitest';
import { useHost } from '../../test/host.js';

const host = useHost();
const ANIMALS = ['gato', 'perro', 'oso', 'lobo', 'vaca', 'pato', 'mono', 'rana', 'foca'];
const EXERCISE = 'draw="every-word" solve attempts="1" round-ms="none"';
const THREE = 'sol;Cielo;es sol\nmar;Agua;es mar\nluna;Cielo;es luna';

async function begin(rows, attributes = EXERCISE, options) {
  const game = await host.open(
    `<recreo-hangman words="Palabra;Tema;Pista\n${rows}" ${attributes}></recreo-hangman>`,
    options,
  );
  await game.part('primary').click();
  return game;
}

/** Plays some rounds, or to the end. Each clue names its word. Returns the words that were asked. */
async function answer(game, missed, rounds = Infinity) {
  const asked = [];
  while (asked.length < rounds) {
    if ((await game.view()).phase !== 'playing') await game.enter('');
    const word = (await game.view()).clue.slice('es '.length);
    asked.push(word);
    await game.enter(missed.includes(word) ? 'z' : word);
    if ((await game.result()).over) break;
  }
  return asked.toSorted();
}

const mark = async (game) => (await game.part('mark').innerText()).replace(/\s+/g, ' ');

it('asks all of nine animals and a pear in ten rounds, and gives a mark', async () => {
  const rows = [...ANIMALS.map((word) => `${word};Animales;es ${word}`), 'pera;Frutas;es pera'];
  const game = await begin(rows.join('\n'), `${EXERCISE} rounds="10"`);
  expect(await answer(game, ['oso', 'pera'])).toEqual([...ANIMALS, 'pera'].toSorted());
  expect(await mark(game)).toBe('8 sobre 10');
  expect((await game.part('words').first().locator('li').allInnerTexts()).toSorted()).toEqual([
    'oso es oso',
    'pera es pera',
  ]);
  expect((await game.heard()).at(-1)).toBe('8 de 10 palabras. Tu nota: 8 sobre 10');
  const [{ words }] = await game.fired('end');
  expect(words).toHaveLength(10);
  expect(words).toContainEqual({ word: 'pera', clue: 'es pera', won: false });
});

it('tries the missed words again, through reloads, and leaves the mark and the top ten alone', async () => {
  const game = await begin(THREE);
  const reload = async () => {
    await game.page.reload();
    await game.element.focus();
  };
  await answer(game, ['sol', 'mar']);
  expect(await mark(game)).toBe('3,3 sobre 10');
  await game.click('Repetir las falladas');
  expect(await game.fired('start')).toHaveLength(1);
  await reload();
  const first = await answer(game, ['mar'], 1);
  await reload();
  expect([...first, ...(await answer(game, ['mar']))].toSorted()).toEqual(['mar', 'sol']);
  expect(await game.fired('end')).toEqual([]);
  await reload();
  expect(await game.text()).toMatch(/Repaso\s+1 de 2 palabras\s+Tu nota sigue siendo un 3,3/);
  expect(await game.button('Guardar puntos').count()).toBe(0);

  await game.click('Repetir las falladas');
  expect(await answer(game, [])).toEqual(['mar']);
  expect(await game.text()).toContain('un 3,3');
  await game.click('Volver a mi nota');
  expect([await mark(game), await game.fired('end')]).toEqual(['3,3 sobre 10', []]);

  await game.click('Guardar puntos');
  await game.enter('Ana');
  await reload();
  expect([await mark(game), await game.button('Guardar puntos').count()]).toEqual([
    '3,3 sobre 10',
    0,
  ]);
  await game.click('Menú', 'Puntuaciones');
  expect(await game.part('scores').locator('li').allTextContents()).toEqual(['Ana 30']);
});

it('goes on with a retry that another tab has begun', async () => {
  const game = await begin(THREE);
  await answer(game, ['sol', 'mar']);
  const other = await game.anotherTab();
  await game.click('Repetir las falladas');
  await answer(game, [], 1);
  await other.click('Repetir las falladas');
  expect(await other.result()).toMatchObject({ cleared: 1, over: false });
});

it('starts a real exercise on start(), even in a retry', async () => {
  const game = await begin(THREE);
  await answer(game, ['sol']);
  await game.click('Repetir las falladas');
  await game.run((element) => element.start());
  await game.element.focus();
  expect(await answer(game, [])).toHaveLength(3);
  expect([await mark(game), await game.button('Repetir las falladas').count()]).toEqual([
    '10 sobre 10',
    0,
  ]);
  expect(await game.fired('end')).toHaveLength(2);
});

it('comes back to a mark that the clock alone gave, with nothing stored', async () => {
  const game = await begin('sol;Cielo;es sol', 'draw="every-word" solve storage="none"');
  await game.page.clock.runFor(60_000);
  await game.click('Repetir las falladas');
  await answer(game, []);
  await game.click('Volver a mi nota');
  expect(await mark(game)).toBe('0 sobre 10');
});

it.each([
  ['ca', 'Abandona', /3,3\s+sobre 10\s+La teva nota\s+1 de 3 paraules, 2 sense jugar/],
  ['en', 'Give up', /3\.3\s+out of 10\s+Your mark\s+1 of 3 words, 2 not played/],
])('counts the words never reached, in %s', async (lang, giveUp, text) => {
  const game = await begin(THREE, EXERCISE, { lang });
  await answer(game, [], 1);
  await game.click(giveUp, giveUp);
  expect(await game.text()).toMatch(text);
});

it('with `fixed-time` offers no choice of time, and lets a run that had more finish', async () => {
  const game = await host.open('<recreo-hangman words="sol" draw="every-word"></recreo-hangman>');
  await game.element.getByRole('radio').last().check();
  await game.click('Jugar');
  await game.enter('s');
  await game.set({ fixedTime: true });
  expect(await game.view()).toMatchObject({ endsAt: null, letters: { s: 'hit' } });
  await game.enter('o', 'l');
  await game.click('Jugar otra vez');
  expect((await game.view()).endsAt).toBe(60_000);
  await game.page.clock.runFor(60_000);
  await game.click('Menú');
  expect(await game.element.getByRole('radio').count()).toBe(0);
});
