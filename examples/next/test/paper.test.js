import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { launchChromium } from '@recreo/browsers/chromium';
import { startRedis } from '@recreo/browsers/databases';
import { parseCalendar } from '@recreo/core/word-list';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { startPaper } from './servers.js';

// Half past midnight in Madrid, while it is still the 5th in UTC.
const NOW = '2027-01-05T23:30:00Z';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const { days } = parseCalendar(readFileSync('calendar.csv'));
const [yesterday, today, tomorrow] = [5, 6, 7].map((day) => days[`2027-01-0${day}`]);

const browser = await launchChromium();
afterAll(() => browser.close());

// Other days' words, such as "enero" and "lista", are in the page by right.
const SECRETS = [
  ...[yesterday, today, tomorrow].map(({ word }) => word),
  ...Object.values(days).map(({ clue }) => clue),
];
const secretsIn = (text) => SECRETS.filter((secret) => text.includes(secret));

/** A reader's browser. It keeps all that the server sends, and fails the test at a page's error. */
async function device(origin, options = {}) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const bodies = [];
  const errors = [];
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  const button = (name) => page.getByRole('button', { name }).first();
  const rows = async () => {
    const marked = '[part~=tile]:is([part~=correct], [part~=present], [part~=absent])';
    const letters = await page.locator(`[part~=board] ${marked}`).allTextContents();
    return letters.join('').replace(/\s/g, '').toLowerCase().match(/.{5}/g) ?? [];
  };
  // Input that comes just after a change of screen is dropped, so an action is tried until it acts.
  const press = (name, result) =>
    expect
      .poll(async () => {
        if (!(await result.isVisible())) await button(name).click({ timeout: 1000 });
        return result.isVisible();
      })
      .toBe(true);
  async function type(word) {
    await page.locator('[part~=board]').click();
    await page.keyboard.type(`${word}\n`);
  }
  await page.goto(origin);
  await page.locator('[part~=board]').waitFor();

  return {
    page,
    button,
    press,
    rows,
    errors,
    received: async () => (await Promise.all(bodies)).join('\n'),
    type,
    async guess(word) {
      await type(word);
      await expect.poll(rows).toContain(word);
    },
    async logIn(name) {
      await page.getByLabel('Nombre').fill(name);
      await page.keyboard.press('Enter');
      await button('Salir').waitFor();
    },
  };
}

it.each(['SQLite', 'Redis'])(
  'a game on %s follows its reader across devices and a restart',
  async (kind) => {
    const redis = kind === 'Redis' ? await startRedis() : undefined;
    if (redis) onTestFinished(redis.remove);
    const paper = await startPaper(NOW, { REDIS_URL: redis?.url ?? '' });

    const phone = await device(paper.origin, PHONE);
    await phone.guess('perro');
    await phone.button('Entrar').click();
    await phone.logIn('Lectora');
    await expect.poll(phone.rows).toEqual(['perro']);

    // A guess made while the server is down is sent again, with no help from the reader.
    await paper.kill();
    await phone.type('gatos');
    await phone.page.locator('[part~=connection]').waitFor();
    await paper.start();
    await expect.poll(phone.rows, { timeout: 60_000 }).toEqual(['perro', 'gatos']);
    expect(readdirSync(paper.folder).includes('wordle.sqlite')).toBe(!redis);

    const desktop = await device(paper.origin);
    expect(await desktop.rows()).toEqual([]);
    await desktop.button('Entrar').click();
    await desktop.logIn(' lectora ');
    await expect.poll(desktop.rows).toEqual(['perro', 'gatos']);
    expect(secretsIn((await phone.received()) + (await desktop.received()))).toEqual([]);

    await desktop.guess(today.word);
    await desktop.page.getByText(today.clue).first().waitFor();
    expect(secretsIn(await desktop.received())).toEqual([today.word, today.clue]);

    await phone.page.reload();
    await expect.poll(phone.rows).toEqual(['perro', 'gatos', today.word]);
    await phone.press('Estadísticas', phone.page.locator('[part~=chart]'));
    expect(await phone.page.locator('[part~=frame]').innerText()).toMatch(/Racha\s+1|1\s+Racha/);

    await phone.button('Salir').click();
    await phone.page.locator('[part~=board]').waitFor();
    await expect.poll(phone.rows).toEqual([]);
  },
);

it('shares under its own name, follows a log-out elsewhere, and fits a phone held sideways', async () => {
  // The calendar has ended by then.
  const { origin } = await startPaper('2027-03-01T10:00:00Z');
  const { page, press, button, logIn } = await device(origin, {
    viewport: { width: 844, height: 340 },
  });
  await button('Entrar').click();
  const { y, height } = await button('Ahora no').boundingBox();
  expect(y + height).toBeLessThanOrEqual(340);
  await logIn('Lectora');

  await press('Abandonar', page.getByRole('heading', { name: /Seguro/ }));
  await press('Abandonar', page.locator('[part~=clue]'));
  await page.evaluate(() =>
    addEventListener('recreo-share', (event) => {
      event.preventDefault();
      window.shared = event.detail.text;
    }),
  );
  await expect
    .poll(async () => (await button('Compartir').click(), page.evaluate('window.shared')))
    .toMatch(RegExp(`^Cinco letras [^]*${origin}/$`));

  const other = await page.context().newPage();
  await other.goto(origin);
  await other.getByRole('button', { name: 'Salir' }).click();
  await button('Entrar').waitFor();
});

it("a reader plays the day's hangman, and only the editor sees the totals", async () => {
  const { origin } = await startPaper(NOW);
  const { page, press, button, guess, logIn } = await device(origin, PHONE);
  await guess('perro');
  await guess(today.word);

  await page.getByRole('link', { name: /Letra a letra/ }).click();
  await button(/^E$/).click();
  await page.getByRole('button', { name: /^E, / }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: /^E, / }).waitFor();
  await press('Abandonar', page.getByRole('heading', { name: /Seguro/ }));
  await press('Abandonar', page.locator('[part~=totals]'));

  await page.getByRole('link', { name: 'Redacción' }).click();
  await page.getByText('Esta página es de la redacción').waitFor();
  expect(await page.locator('table').count()).toBe(0);
  await button('Entrar').click();
  await logIn('Redacción');
  const todays = async () => {
    await page.reload();
    return page.locator('tbody tr:first-child').allInnerTexts();
  };
  await expect
    .poll(todays, { interval: 500 })
    .toEqual(['6 ene\t1\t1\t100\u00a0%\t2', '6 ene\t1\t1\t0\u00a0%\t–']);
});

it('the route answers a preflight itself', async () => {
  const { origin } = await startPaper(NOW);
  const { status, headers } = await fetch(`${origin}/api/wordle`, { method: 'OPTIONS' });
  expect([status, headers.get('allow')]).toEqual([204, 'GET, POST, OPTIONS']);
});

it("a locked day raises the paper's offer, and opens for whoever takes it", async () => {
  const { origin } = await startPaper(NOW);
  const { page, press, logIn, guess, received } = await device(origin, PHONE);
  const faults = async () => {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    return page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))');
  };
  expect(await faults()).toEqual([]);

  await press('Cómo se juega', page.getByText('La redacción esconde'));
  await press('Volver', page.locator('[part~=board]'));
  await press('Partidas', page.locator('[part~=day]').first());
  await expect.poll(() => page.locator('[part~=day][part~=locked]').count()).toBe(14);
  await press(/^5, /, page.getByRole('dialog', { name: /5 de enero es para suscriptores/ }));
  expect(await faults()).toEqual([]);
  expect(secretsIn(await received())).toEqual([]);

  await logIn('Lector');
  await page.getByRole('heading', { name: 'Palabra n.º 369' }).waitFor();
  await guess(yesterday.word);
  await page.getByText(yesterday.clue).first().waitFor();
});

it('a log-in that cannot reach the server says so, and loses no game', async () => {
  const paper = await startPaper(NOW);
  const { page, button, guess, rows, errors } = await device(paper.origin);
  await guess('perro');
  await paper.kill();
  await button('Entrar').click();
  await page.getByLabel('Nombre').fill('Lector');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'No hemos podido conectar' }).waitFor();

  await paper.start();
  await button('Volver a intentarlo').click();
  await page.locator('[part~=board]').waitFor();
  await expect.poll(rows).toEqual(['perro']);
  expect(errors.splice(0).filter((message) => message !== 'Failed to fetch')).toEqual([]);
});

it('no file that a browser can ask for holds the calendar', async () => {
  const paths = readdirSync('.next/static', { recursive: true })
    .map((path) => `.next/static/${path}`)
    .filter((path) => statSync(path).isFile());
  const served = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  expect(served).toContain('recreo-wordle');
  expect(secretsIn(served)).toEqual([]);

  const { origin } = await startPaper(NOW);
  for (const path of ['/calendar.csv', '/data/secret'])
    expect((await fetch(origin + path)).status).toBe(404);
});
