// An editor's calendar, in the page.
import { expect, it } from 'vitest';
import { useHost } from '../../test/host.js';
import { eventually, letters, title, words } from '../../test/readers.js';

const host = useHost();
const CSV = 'Fecha;Palabra;Nota\n13/1/2026;zarpa\n15/1/2026;Invierno;Hoy nieva.\n31/2/2026;nunca';

async function open(attributes) {
  const game = await host.open(`<recreo-wordle global-keys ${attributes}></recreo-wordle>`);
  await game.part('title').first().waitFor();
  return game;
}

async function answerOf(game, day) {
  await game.set({ puzzle: day });
  await game.click('Abandonar', 'Abandonar');
  return (await game.view()).answer;
}

it("opens on the file's word for today, with its note after the game, and warns of a bad row", async () => {
  const game = await open(`calendar="${host.site.put('/days.csv', CSV)}" coach`);
  expect([await title(game), await letters(game, 'clue')]).toEqual(['Palabra n.º 14', '']);
  await game.enter('invierno');
  expect([(await game.result()).won, await letters(game, 'clue')]).toEqual([true, 'Hoy nieva.']);
  expect((await game.fired('warning'))[0].warnings).toMatchObject([{ reason: 'bad-date' }]);
});

it('moves no other day, and keeps the games and statistics from before it', async () => {
  const game = await open('daily words="gatos, perro, luces"');
  await game.enter('luces');
  await game.set({
    calendar: { '2026-01-15': { word: 'nieve' }, '2026-01-13': { word: 'zarpa', clue: 'Garra' } },
    clueAt: 'start',
  });
  expect(await words(game)).toEqual(['luces']);
  await game.click('Estadísticas');
  expect(await game.element.locator('dd').first().innerText()).toBe('1');
  await game.set({ puzzle: 12 });
  expect(await letters(game, 'clue')).toBe('Garra');
  expect([await answerOf(game, 12), await answerOf(game, 13)]).toEqual(['zarpa', 'perro']);
});

it("lets the coach find a word that is only the editor's", async () => {
  const game = await open('coach words="gatos, perro"');
  await game.set({ calendar: { '2026-01-15': { word: 'nieve' } } });
  expect(await letters(game, 'coach')).toContain('3 palabras posibles');
});

it('plays no other word while its file cannot be loaded', async () => {
  const game = await open('calendar="/late.csv"');
  expect((await game.fired('error'))[0].error).toContain('calendar: cannot load "/late.csv"');
  host.site.put('/late.csv', CSV);
  await game.click('Reintentar');
  await eventually(async () => (await game.view())?.length).toBe(8);
});

it('names the day that is wrong', async () => {
  const game = await open('');
  for (const [calendar, cause] of [
    [{ '6/1/2027': { word: 'reyes' } }, /options.calendar: expected dates as YYYY-MM-DD/],
    [{ '2027-02-30': { word: 'reyes' } }, /options.calendar: .*"2027-02-30"/],
    [{ '2027-01-06': 'reyes' }, /options.calendar.2027-01-06: expected an object/],
    [{ '2027-01-06': { word: 'r2d2' } }, /options.calendar.2027-01-06.word.*r2d2/],
    [['reyes'], /options.calendar: expected an address, or days by date/],
  ]) {
    await game.set({ calendar });
    expect(await letters(game, 'error')).toMatch(cause);
  }
});
