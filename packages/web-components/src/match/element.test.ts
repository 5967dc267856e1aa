import { expect, it } from 'vitest';
import { drive, setHidden, useHost } from '../../test/host.js';
import { hostMatch, missCells, pickCells, watchUntil } from '../../test/players.js';

const host = useHost();
const PLAYERS = ['ana', 'bea', 'carlos'];
const lines = async (seat) =>
  (await seat.part('player').allInnerTexts()).map((line) => line.replace(/\s+/g, ' '));

async function room(name, options) {
  const markup = PLAYERS.map(
    (id) => `<recreo-match id="${id}"><i slot="over">Revancha</i></recreo-match>`,
  ).join('');
  const { page, fired } = await host.open(markup, { scripts: ['recreo-match', 'core'] });
  await hostMatch(page, name, options);
  const seats = PLAYERS.map((id) => drive(page, `#${id}`)).map((seat) => ({
    ...seat,
    view: async () => (await seat.view()).board,
  }));
  const all = async (label) => {
    for (const seat of seats) await seat.button(label).click();
  };
  await all('Entrar');
  const begin = async () => {
    await all('¡Listo!');
    await page.clock.runFor(3000);
  };
  return { page, fired, seats, all, begin };
}

async function type(seat, ...texts) {
  await seat.element.focus();
  await seat.enter(...texts);
}

it('shows the limits and who is ready, and one countdown that can be called off', async () => {
  const { page, seats, all } = await room('memory');
  const [ana, bea] = seats;
  await ana.set({ profiles: { bea: { name: '<b>Bea</b>' } } });
  expect(await ana.part('limits').innerText()).toMatch(
    /Errores\s+3\s+Por nivel\s+30 s\s+Partida\s+10:00/,
  );
  await all('¡Listo!');
  await page.clock.runFor(1000);
  for (const seat of seats) expect(await seat.part('countdown').innerText()).toMatch(/2$/);
  await bea.button('Todavía no').click();
  await page.clock.runFor(5000);
  expect(await lines(ana)).toEqual([
    'A ana (tú) listo',
    'B <b>Bea</b> esperando',
    'C carlos listo',
  ]);
});

it('plays a memory match of three to its final positions', async () => {
  const { page, fired, seats, begin } = await room('memory');
  const [ana, bea, carlos] = seats;
  await begin();
  expect(await ana.part('cue').innerText()).toMatch(/30 s para responder\s+Te quedan 3 errores/);
  const lit = await watchUntil(ana, 'recalling');
  await pickCells(bea, lit);
  await page.clock.runFor(200);
  await pickCells(ana, lit);
  expect(await lines(carlos)).toEqual([
    '1 B bea Nivel 2',
    '2 A ana Nivel 2',
    '3 C carlos (tú) Nivel 1',
  ]);

  await missCells(bea, 3);
  expect(await bea.text()).toMatch(/Demasiados errores[^]*Puesto 2 de 3\s+Provisional/);
  // A hidden tab stops nothing: the match's deadlines stand.
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await ana.set({ profiles: { ana: { ratingChange: 24 }, bea: { ratingChange: -3 } } });
  expect(await lines(ana)).toEqual([
    '1 A ana (tú) Nivel 2 +24',
    '2 B bea Nivel 2 −3',
    '3 C carlos Nivel 1',
  ]);
  expect(await ana.part('position').innerText()).toMatch(/¡Has ganado!\s+Valoración: \+24/);
  expect(await ana.element.getByText('Revancha').isVisible()).toBe(true);
  expect((await fired('end')).map(({ result }) => result.won)).toEqual([true, false, false]);
});

it('plays a Wordle match of three, and shows the answer only at the end', async () => {
  const { seats, begin } = await room('wordle');
  const [ana, bea, carlos] = seats;
  await begin();
  await type(ana, 'perro', 'luces', 'comes');
  expect(await ana.text()).toContain('Se acabaron los intentos');
  await type(bea, 'aeiou');
  expect([await bea.notice(), await carlos.notice()]).toEqual(['No está en el diccionario', '']);
  await type(carlos, 'salsa', 'gatos');
  expect(await ana.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).not.toMatch(
    /gatos|salsa/i,
  );

  await bea.button('Abandonar').click();
  expect((await bea.result()).over).toBe(false);
  await bea.button('¿Seguro?').click();
  expect(await ana.text()).toContain('La palabra era GATOS');
  expect(await lines(ana)).toEqual([
    '1 C carlos Intento 2',
    '2 A ana (tú) Intento 3',
    '2 B bea Intento 1 · se ha ido',
  ]);
});

it('plays a hangman match of three until its time limit', async () => {
  const { page, seats, begin } = await room('hangman', { limitMs: 50_000 });
  const [ana, bea, carlos] = seats;
  await begin();
  await type(ana, ...'sol', '', ...'sol', '');
  await type(bea, ...'zsol');
  await type(carlos, 'x', 'z');
  expect(await carlos.part('word').innerText()).toBe('');
  await page.clock.runFor(50_000);
  expect(await carlos.part('word').getAttribute('aria-label')).toBe('sol');
  expect(await ana.text()).toMatch(/Fin de la partida[^]*¡Has ganado!/);
  expect(await lines(bea)).toEqual([
    '1 A ana Ronda 3',
    '2 B bea (tú) Ronda 2',
    '3 C carlos Ronda 1',
  ]);
});
