import { checkStore } from '@recreo/core/testing';
import { setTimeout as pause } from 'node:timers/promises';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '../src/server/database/database.js';
import { storeIn } from '../src/server/database/store.js';
import { pattern, startMatch, until, WRONG } from './arcade.js';
import { usePhones } from './browser.js';
import { PASSWORD } from './player.js';
import { createStore, ENGINES } from './store.js';
import { useArcade } from './use-arcade.js';

describe.each(ENGINES)('on %s', (engine) => {
  const arcade = useArcade(engine);

  async function finishMatch(players) {
    for (const player of players) await player.move({ type: 'give-up' });
    await until(() => players.every(({ view }) => view.phase === 'over'));
  }

  test("memory's clock stops while its player is away during recall", async () => {
    const ana = await arcade.player('Ana');
    await ana.ask('solo:start', { game: 'memory' });
    await pattern(ana);
    const { now } = (await ana.ask('table:resume', { table: ana.table.id })).update;
    ana.socket.close();
    const paused = `select at from moves where "tableId" = '${ana.table.id}' and action like '%pause%'`;
    const { at } = await until(async () => (await arcade.store.query(paused))[0]);
    await pause(1500);
    const { update } = await ana.resume();
    expect(Number(at)).toBeGreaterThanOrEqual(now);
    expect(update.now - at).toBeLessThan(1500);
  });

  test('no match starts with someone who was ready and has left', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await ana.ask('match:quick', { game: 'wordle' });
    await bea.ask('match:quick', { game: 'wordle' });
    await ana.act({ type: 'ready' });
    ana.socket.close();
    await expect.poll(() => bea.view.players.map(({ ready }) => ready)).toEqual([false, false]);
    await bea.act({ type: 'ready' });
    expect(bea.view.phase).toBe('lobby');
  });

  test("a member's begun game stands when they log in from a guest's", async () => {
    const [ana, guest] = await arcade.players('Ana', null);
    await ana.ask('solo:start', { game: 'wordle' });
    for (const word of WRONG.slice(0, 2)) await ana.guess(word);
    await guest.ask('solo:start', { game: 'wordle' });
    await guest.account('log-in', { email: ana.email, password: PASSWORD });
    await (await guest.connect()).ask('solo:resume', { game: 'wordle' });
    expect(guest.board.rows).toHaveLength(2);
  });

  test('a rematch waits for nobody who has left, and lets them into a later one', async () => {
    const players = await arcade.players('Ana', 'Bea', 'Eva');
    const [ana, bea, eva] = players;
    await startMatch('wordle', players);
    await finishMatch(players);
    const first = eva.table.id;
    eva.socket.close();
    await until(() => ana.profiles[eva.id].away);

    for (const player of [ana, bea]) await player.ask('match:rematch', { table: first });
    expect(ana.view.players).toHaveLength(2);
    for (const player of [ana, bea]) await player.act({ type: 'ready' });
    await until(() => ana.board && bea.board);
    await finishMatch([ana, bea]);
    await (await eva.connect()).ask('match:rematch', { table: first });
    await ana.ask('match:rematch', { table: ana.table.id });
    expect([ana.table.id, ana.view.players.length]).toEqual([eva.table.id, 3]);

    bea.socket.close();
    await expect.poll(() => ana.view.players.length).toBe(2);
    const [, played] = (await ana.get('/me/history')).games;
    expect(played.rivals.map(({ name }) => name).sort()).toEqual(['Bea', 'Eva']);
  });

  test('an untouched Wordle that is given up counts as lost', async () => {
    const ana = await arcade.player('Ana');
    await ana.ask('solo:start', { game: 'wordle' });
    await ana.move({ type: 'give-up' });
    expect((await ana.get('/me/records/wordle')).records).toMatchObject([{ won: false }]);
  });

  test("the daily puzzles' store keeps its contract", async () => {
    const { env, close } = await createStore(engine);
    const database = await Database.open(env, pino({ enabled: false }));
    onTestFinished(() => database.db.destroy().then(close));
    await expect(checkStore(storeIn(database.db))).resolves.toBeUndefined();
  });
});

describe('on a phone', () => {
  const arcade = useArcade('sqlite');
  const phone = usePhones(arcade);
  const account = { name: 'Ana', password: PASSWORD };

  test("a guest's daily games go to their account, its export and its deletion", async () => {
    const { page, follow, guess, press, reads, see, submit } = await phone();
    await page.goto('/');
    await follow('Wordle del día');
    await guess(WRONG[0]);
    await page.locator('[part~=tile][part~=absent]').first().waitFor();
    await see('the daily Wordle');
    await page.goto('/register?back=/daily/wordle');
    await submit({ ...account, email: 'diaria@example.com' });
    await page.locator('[part~=tile][part~=absent]').first().waitFor();

    await page.goto('/daily/hangman');
    await page.locator('[part=frame]:not([data-guarded]) [part=keyboard]').waitFor();
    await page.locator('[part~=key]', { hasText: /^\s*a\s*$/i }).click();
    await page.locator('[part~=key]:is([part~=hit], [part~=miss])').waitFor();
    const { dailies } = await (await page.request.get('/api/me/export')).json();
    expect([dailies.es.wordle.games.length, dailies.es.hangman.games.length]).toEqual([1, 1]);
    const { id } = await (await page.request.get('/api/me')).json();
    const traces = `select key from dailies where key || text like '%${id}%' or text like '%${WRONG[0]}%'`;
    expect(await arcade.store.query(traces)).not.toEqual([]);

    await page.goto('/profile');
    await reads('Racha: 0 · Mejor: 0');
    await page.getByText('Borrar la cuenta').click();
    await page.locator('details[open] [name=password]').fill(PASSWORD);
    await press('Borrar para siempre');
    await reads('Tu cuenta se ha borrado');
    expect(await arcade.store.query(traces)).toEqual([]);
  });

  test("a guest's choices stay after registering, and the note says which rules count", async () => {
    const { page, reads, submit } = await phone();
    await page.goto('/play/memory');
    await reads('Solo cuentan las partidas desde el nivel 1, con colores');
    const key = 'recreo:memory::preferences';
    await page.evaluate(
      (key) => localStorage.setItem(`recreo:arcade:guest:${key}`, '{"format":1}'),
      key,
    );
    await page.goto('/register?back=/play/memory');
    await submit({ ...account, email: 'gustos@example.com' });
    await page.locator('recreo-memory').waitFor();
    const { id } = await (await page.request.get('/api/me')).json();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
      `recreo:arcade:${id}:${key}`,
    ]);
  });

  test('a second reset link in one tab has a form of its own, and large text keeps the tabs in view', async () => {
    const ana = await arcade.player('Ana');
    const { page, reads, submit } = await phone();
    await page.goto((await arcade.resetLink(ana.email)).href.replace(/^.*?(?=\/reset)/, ''));
    await submit({ newPassword: 'otra clave larga' });
    await reads('Contraseña cambiada');
    await page.goto(`/reset-password${(await arcade.resetLink(ana.email)).hash}`);
    await page.getByText('Contraseña cambiada').waitFor({ state: 'detached' });

    await page.goto('/rankings');
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const rights = await page
      .locator('.tabs > *')
      .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().right));
    expect(Math.max(...rights)).toBeLessThanOrEqual(320);
  });
});
