// A real class: shared computers, the projector, and playing again.
import { expect, test } from 'vitest';
import { linkTo, projected } from '../src/link.js';
import {
  design,
  faultsOfAccess,
  gameIn,
  playWords,
  press,
  selfClued,
  send,
  settled,
  useSchool,
  viewIn,
} from './pupil.js';

const school = useSchool();
const rows = selfClued('sol', 'mar', 'pan');
const exercise = (game, more) => design(game, { rows, options: { draw: 'every-word' }, ...more });
const linkOf = (made) => linkTo(made, `${school.site.origin}/`);
const goOn = (page, which = 0) =>
  page.getByRole('button', { name: 'Seguir con mi partida' }).nth(which).click();
const sheetOf = async (page) => {
  await press(page, 'Entregar mi resultado');
  return page.locator('article').innerText();
};

async function begin(page) {
  await settled(page);
  await gameIn(page).evaluate((game) => game.session ?? game.start());
  await expect.poll(() => viewIn(page)).toBeTruthy();
}

async function open(made) {
  const page = await school.newPage();
  await page.goto(linkOf(made));
  await begin(page);
  return page;
}

test.each(['hangman', 'wordle'])(
  "in %s, a second pupil sees nothing of the first one's, and destroys nothing",
  async (game) => {
    const page = await open(exercise(game));
    await playWords(page, [true, true, true]);
    await press(page, 'Entregar mi resultado');
    await page.getByLabel('Tu nombre').fill('Ana');
    await press(page, 'Cerrar');

    // The same link in the same tab, which loads nothing.
    await page.goto(page.url());
    await page.getByText('¿Quién va a jugar?').waitFor();
    expect([await gameIn(page).count(), await faultsOfAccess(page)]).toEqual([0, []]);
    await press(page, 'Soy otra persona');
    await begin(page);
    await playWords(page, [true, false, false]);
    expect(await sheetOf(page)).toContain('1 / 3');
    expect(await page.getByLabel('Tu nombre').inputValue()).toBe('');

    await page.reload();
    await goOn(page, 1);
    expect(await sheetOf(page)).toContain('3 / 3');
  },
);

test('a finished pupil can hand in from a link with other instructions', async () => {
  const page = await open(exercise('wordle'));
  await playWords(page, [true, true, false]);
  await page.goto(linkOf(exercise('wordle', { instructions: 'Para el lunes' })));
  await goOn(page);
  expect(await sheetOf(page)).toContain('2 / 3');
});

test('the projector opens a new game each time, and keeps it through a reload', async () => {
  const link = linkOf(exercise('wordle'));
  const page = await school.newPage();
  await page.goto(projected(link));
  await begin(page);
  await playWords(page, [true]);
  expect(page.url()).toBe(link);
  await page.reload();
  await expect.poll(async () => (await viewIn(page))?.history.length).toBe(1);

  const next = await page.context().newPage();
  await next.goto(projected(link));
  await begin(next);
  expect((await viewIn(next)).history).toEqual([]);
});

test.each(['hangman', 'wordle'])(
  'in %s, a mark ends full screen, and playing again asks first',
  async (game) => {
    const page = await open(exercise(game));
    await page.locator('[part=fullscreen-button]').click();
    await page.waitForFunction(() => document.fullscreenElement);
    await playWords(page, [true, true, true]);
    await page.waitForFunction(() => !document.fullscreenElement);

    await gameIn(page).evaluate((element) => element.start());
    await page.getByText('este resultado se borra').waitFor();
    expect(await page.locator('article').innerText()).toContain('3 / 3');
    await press(page, 'Borrarlo y jugar');
    await expect.poll(async () => (await viewIn(page)).history).toEqual([]);
    expect(await page.getByRole('button', { name: 'Entregar mi resultado' }).count()).toBe(0);
  },
);

test.each(['hangman', 'wordle'])('in %s, words that were given up are listed', async (game) => {
  const page = await open(exercise(game));
  await playWords(page, [true]);
  await send(page, { type: 'give-up' });
  expect(await sheetOf(page)).toMatch(/Sin jugar\s+\w{3}, \w{3}/);
});

test('free play has no mark', async () => {
  const page = await open(exercise('wordle', { options: {} }));
  await playWords(page, [true]);
  expect(await sheetOf(page)).not.toContain('Nota');
});
