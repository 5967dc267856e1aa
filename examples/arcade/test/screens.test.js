import { describe, expect, test } from 'vitest';
import { rightMoves, seatAll, startMatch, until, WRONG } from './arcade.js';
import { usePhones } from './browser.js';
import { PASSWORD } from './player.js';
import { useArcade } from './use-arcade.js';

const arcade = useArcade('sqlite');
const phone = usePhones(arcade);

const latestTable = async () =>
  (await arcade.store.query('select id from tables order by "createdAt" desc limit 1'))[0].id;
const logIn = ({ email }) => ({ email, password: PASSWORD });

describe('playing alone', () => {
  test('a guest plays, sees the result again after a reload, registers and finds the game', async () => {
    const { page, guess, follow, submit, reads, press } = await phone(null, 'en');
    await page.goto('/');
    await page.getByLabel('Language of the words').selectOption('es');
    await page.goto('/play/wordle');
    await guess(WRONG[0]);
    await page.locator('[part~=tile][part~=absent]').first().waitFor();
    await guess((await arcade.secrets(await latestTable())).answer);
    await page.locator('.winning').waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Play again' }).waitFor();
    await until(
      async () =>
        (await arcade.store.query('select 1 from seats where "resultUnseen" = 1')).length === 0,
    );
    await page.reload();
    await guess(WRONG[1]);
    await page.locator('[part~=tile][part~=absent]').first().waitFor();

    await follow('Register');
    await submit({ name: 'Nueva', email: 'nueva@example.com', password: PASSWORD });
    await reads('This game counts for the ranking.');
    await expect.poll(() => page.locator('[part~=tile]').allInnerTexts()).toContain('R');
    await press('Statistics');
    await expect
      .poll(() => page.locator('recreo-wordle').ariaSnapshot())
      .toMatch(/Played\W+(definition\W+)?1/i);
    await follow('Profile');
    await expect
      .poll(() => page.locator('main li').allInnerTexts())
      .toEqual([expect.stringMatching(/Wordle[^]*Points: 5/)]);
  });

  test("memory goes on through a reload, ends on its totals, and is the account's own", async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const { page, press, follow, submit } = await phone(ana, 'en');
    await page.addInitScript(() =>
      document.addEventListener('recreo-update', ({ detail: { view } }) => {
        if (view.lit.length) window.lit = view.lit;
        window.asked = view.phase === 'recalling' && view.level;
      }),
    );
    async function clear(level) {
      await page.waitForFunction((wanted) => window.asked === wanted, level, { polling: 50 });
      for (const cell of await page.evaluate(() => window.lit))
        await page.locator('[part~=cell]').nth(cell).click();
    }
    const records = () => page.locator('recreo-memory').evaluate(({ records }) => records);
    await page.goto('/play/memory');
    await press('Play');
    await press('Start');
    await clear(1);
    await until(async () => (await ana.get('/me/records/memory')).bests.length === 1);
    await page.goto('about:blank');
    await page.waitForTimeout(5000);
    await page.goto('/play/memory');
    await clear(2);
    await until(async () => (await ana.get('/me/records/memory')).bests.length === 2);
    await press('Finish');
    await page.locator('[part=result]').waitFor();
    await expect.poll(records).toMatchObject({ runs: [{ cleared: 2, errors: 0 }] });

    await page.goto('/log-in?back=/play/memory');
    await submit(logIn(bea));
    await expect.poll(records).toEqual({ bests: [], runs: [] });
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(keys.filter((key) => !key.startsWith(`recreo:arcade:${ana.id}:`))).toEqual([]);
    await follow('Profile');
  });

  test("hangman's scores are the site's ranking", async () => {
    const ana = await arcade.player('<i>Campeona</i>');
    await ana.ask('solo:start', { game: 'hangman' });
    await ana.move(rightMoves((await arcade.secrets(ana.table.id)).seed).next().value);
    await ana.act({ type: 'leave' });
    const { page, press, reads } = await phone(null, 'en');
    await page.goto('/play/hangman');
    await press('Scores');
    await reads('<i>Campeona</i>');
  });

  test('a move that cannot be stored shows as not confirmed, and then as played', async () => {
    const { page, guess, reads } = await phone(null, 'en');
    await page.goto('/play/wordle');
    await page.locator('[part=keyboard]').waitFor();
    const unlock = await arcade.store.lock();
    await guess(WRONG[0]);
    await reads('not confirmed').finally(unlock);
    await page.locator('[part~=tile][part~=absent]').first().waitFor();
    await page.locator('.banner').waitFor({ state: 'detached' });
    const moves = `select 1 from moves where "tableId" = '${await latestTable()}' and "moveId" is not null`;
    expect(await arcade.store.query(moves)).toHaveLength(1);
  });
});

describe('a room', () => {
  test('is where a log-in from its invitation leads, and the menu has the way back to it', async () => {
    const [host, ana] = await arcade.players('Anfitriona', 'Ana');
    await seatAll('wordle', [host]);
    const { page, follow, submit, press, reads, see } = await phone(null, 'en');
    await page.goto(`/rooms/${host.table.code}`);
    await follow('Log in');
    await submit(logIn(ana));
    await press('I’m ready');
    await until(
      () => host.view.players.length === 2 && host.view.players.some(({ ready }) => ready),
    );
    await startMatch(null, [host]);
    await page.locator('[part=keyboard]').waitFor();
    await follow('Recreo');
    await page.getByRole('link', { name: 'Back to the match' }).waitFor();
    await see('menu');
    await follow('Back to the match');
    await page.locator('[part=keyboard]').waitFor();
    host.socket.close();
    await reads('Away: Anfitriona. Anyone who is away for 60 seconds is out.');
  });

  test('says why a player who held it up is out, and lets them back', async () => {
    const eager = await arcade.player(null);
    const { table } = await eager.ask('match:quick', { game: 'hangman' });
    await eager.act({ type: 'ready' });
    const { page, press, reads } = await phone(null, 'en');
    await page.goto(`/rooms/${table.code}`);
    await until(() => eager.view.players.length === 2);
    await arcade.restart(() =>
      arcade.store.run(
        `update tables set "createdAt" = "createdAt" - 45000 where id = '${table.id}'`,
      ),
    );
    await eager.resume();
    // If the page comes back only after the minute is up, it takes a new seat for another one.
    page.setDefaultTimeout(100_000);
    await reads('the others were waiting for you');
    await press('Join again');
    await until(() => eager.view.players.length === 2);
  });

  test('names a deleted player, offers a rematch, and shows a private rating to its owner', async () => {
    const players = await arcade.players('Ana', 'Bea', 'Eva');
    const [ana, bea, eva] = players;
    await ana.request('PUT', '/me/rating', { public: false });
    await startMatch('wordle', players);
    for (const [misses, player] of players.entries()) await arcade.solve(player, misses);
    await eva.account('delete', { password: PASSWORD });
    const { page, reads, see, follow } = await phone(ana, 'en');
    await page.goto(`/rooms/${ana.table.code}`);
    await reads('Deleted player');
    await reads(/Rating: \+105/);
    expect(await page.locator('main').ariaSnapshot()).not.toContain(eva.id);
    await bea.ask('match:rematch', { table: bea.table.id });
    await reads('There is a rematch!');
    await see('result');
    await page.goto('/rankings/rating');
    await reads('Your rating is private');
    await follow('Profile');
    await reads('Place 1 of 3');
  });

  test('is entered by itself after a refusal that says when to try again', async () => {
    const { page, press, reads } = await phone(null, 'en');
    let posts = 0;
    const json = { error: { code: 'rate-limited', message: '', retryAfter: 1 } };
    await page.route('**/account/guest', (route) =>
      posts++ === 0 ? route.fulfill({ status: 429, json }) : route.continue(),
    );
    await page.goto('/');
    await press('Private room');
    await reads('Many people are coming in');
    await page.locator('[part~=player]').waitFor();
    await page.reload();
    await page.locator('[part~=player]').waitFor();
    expect(posts).toBe(2);
  });
});

describe('an account', () => {
  test('that logs in or out in one tab is shown in the others', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const first = await phone(ana, 'en');
    await first.page.goto('/profile');
    const second = await first.tab();
    await second.page.goto('/log-in');
    await second.submit(logIn(bea));
    await first.reads('Bea has logged in from another tab');
    await first.page.getByRole('heading', { name: 'Bea' }).waitFor();
    await first.see('changed');
    await second.follow('Profile');
    await second.press('Log out');
    await first.reads('You have been logged out');
  });

  test('is not renamed by a page that has not heard of it', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const { page, submit, reads } = await phone(ana, 'en');
    await page.goto('/profile');
    await page.locator('[name=name]').waitFor();
    await page.request.post('/api/account/log-in', {
      data: logIn(bea),
      headers: { origin: bea.origin },
    });
    await submit({ name: 'Ana María' });
    await reads('Bea has logged in from another tab');
    expect((await bea.get('/me')).name).toBe('Bea');
  });

  test("'s forms name the field and the cause", async () => {
    const { page, submit, reads } = await phone(null, 'en');
    const wrongField = () => page.locator('[aria-invalid=true]:focus').getAttribute('name');
    await page.goto('/register');
    await submit({ name: '...', email: 'a@example.com', password: PASSWORD });
    await reads('The name must be');
    expect(await wrongField()).toBe('name');
    await submit({ name: 'Ana', email: 'ana@colegio' });
    await reads('The email must be');
    expect(await wrongField()).toBe('email');
    await page.goto('/reset-password');
    await submit({ newPassword: PASSWORD });
    await reads('That link is incomplete');
  });

  test("'s page tells the truth when an answer is lost, fails or never comes", async () => {
    const ana = await arcade.player('Ana');
    const { page, press, reads, submit } = await phone(ana, 'en');
    await page.goto('/profile');
    await page.route('**/me/rating', (route) => route.fetch().then(() => route.abort()));
    await page.getByRole('checkbox').click();
    await reads('The server has not answered');
    expect([
      await page.getByRole('checkbox').isChecked(),
      (await ana.get('/me')).rating.public,
    ]).toEqual([false, false]);

    const json = { error: { code: 'unavailable', message: '' } };
    await page.route('**/me/export', (route) => route.fulfill({ status: 503, json }), { times: 1 });
    await press('Download my data');
    await reads('The server cannot answer now');
    const download = page.waitForEvent('download');
    await press('Download my data');
    const file = await (await (await download).createReadStream()).toArray();
    expect(JSON.parse(file.join('')).profile.name).toBe('Ana');

    await page.reload();
    await page.route('**/account/name', () => undefined);
    await submit({ name: 'Otra' });
    await reads('The server has not answered');
  });
});
