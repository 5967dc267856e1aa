import { describe, expect, it } from 'vitest';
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
    expect.stringMatching(/^1 A ana \(tú\) 1 nivel · 0 errores · [\d,]+ s \+24$/),
    expect.stringMatching(/^2 B bea 1 nivel · 3 errores · [\d,]+ s −3$/),
    '3 C carlos 0 niveles · 0 errores · 30 s',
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
    '1 C carlos 1 acertada · 1 error · 0 s',
    '2 A ana (tú) 0 acertadas · 3 errores · 0 s',
    '2 B bea 0 acertadas · 0 errores · 0 s · se ha ido',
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
    '1 A ana 2 palabras · 0 errores · 10 s',
    '2 B bea (tú) 1 palabra · 1 error · 0 s',
    '3 C carlos 0 palabras · 2 errores · 0 s',
  ]);
  expect(await bea.part('panel').innerText()).toContain('sin contar los puntos');
});

it('ends in a draw, with no places, when nobody clears anything', async () => {
  const { page, seats, begin } = await room('wordle', { limitMs: 10_000 });
  await begin();
  await page.clock.runFor(10_000);
  expect(await seats[0].part('position').innerText()).toMatch(/^Empate/);
  expect((await lines(seats[0])).map((line) => line[0])).toEqual(['A', 'B', 'C']);
  expect(await seats[0].heard()).toContain('Clasificación final. Empate');
});

it('shows and announces who is away, and who is back', async () => {
  const { seats, begin } = await room('wordle');
  const [ana] = seats;
  await begin();
  await ana.set({ profiles: { bea: { name: 'Bea', away: true } } });
  expect(await lines(ana)).toContain('1 B Bea Intento 1 · ausente');
  await ana.set({ profiles: { bea: { name: 'Bea' } } });
  expect((await ana.heard()).slice(-2)).toEqual(['Bea: ausente', 'Bea: ha vuelto']);
});

it('announces a newcomer by the name that the host gives in the same tick', async () => {
  const { page, seats } = await room('wordle');
  await seats[0].run((element) => {
    element.session.subscribe(async () => {
      await element.updateComplete;
      element.profiles = { a1b2c3: { name: 'Dani' } };
    });
    window.table.send({ type: 'join', player: 'a1b2c3' });
  });
  await page.clock.runFor(1);
  expect((await seats[0].heard()).at(-1)).toBe('Dani: ha entrado');
});

describe('giving up in a match', () => {
  async function playing(name, rivals, options) {
    const game = await host.open('<recreo-match id="ana"></recreo-match>', {
      scripts: ['recreo-match', 'core'],
      ...options,
    });
    const all = (type, players = rivals) =>
      game.page.evaluate(
        ([type, players]) => players.forEach((player) => window.table.send({ type, player })),
        [type, players],
      );
    await hostMatch(game.page, name);
    for (const type of ['join', 'ready']) await all(type, [...rivals, 'ana']);
    await game.page.clock.runFor(3000);
    return { ...game, all };
  }

  it("shows the word at the end, and one's own row among five on a phone", async () => {
    const game = await playing('wordle', ['bea', 'cai', 'dan', 'eva'], {
      viewport: { width: 390, height: 664 },
    });
    await game.click('Abandonar', '¿Seguro?');
    const [own, list] = [
      await game.part('own').boundingBox(),
      await game.part('players').boundingBox(),
    ];
    expect(own.y + own.height).toBeLessThanOrEqual(list.y + list.height + 1);
    await game.all('leave');
    await expect.poll(game.text).toContain('La palabra era GATOS');
  });

  it('is still being asked when a deadline passes', async () => {
    const game = await playing('memory', ['bea']);
    await game.click('Abandonar');
    await game.page.clock.runFor(5000);
    expect(await game.button('¿Seguro?').count()).toBe(1);
  });
});
