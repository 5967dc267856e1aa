import { describe, expect, test } from 'vitest';
import { seatAll, startMatch, WRONG } from './arcade.js';
import { ownArcade, useArcade } from './use-arcade.js';
import { PASSWORD, Player } from './player.js';
import { startServer } from './server.js';
import { ENGINES } from './store.js';

const times = (count, work) =>
  Promise.all(Array.from({ length: count }, (_, index) => work(index)));

describe.each(ENGINES)('limits on %s', (engine) => {
  const arcade = useArcade(engine);

  test('a class of 40 behind one address registers and plays', async () => {
    const pupils = await times(40, async (n) =>
      (await (await arcade.visitor().enter()).enter(`Alumno ${n}`)).connect(),
    );
    await times(4, (n) => startMatch('wordle', pupils.slice(n * 10, n * 10 + 10)));
    await Promise.all(pupils.map((pupil, n) => arcade.solve(pupil, n % 5)));
    expect(pupils.flatMap(({ heard }) => heard).filter(({ error }) => error)).toEqual([]);
    expect((await pupils[0].get('/rankings/rating?page=2')).rows).toHaveLength(20);
  });

  test('another origin, or none, gets no socket and changes nothing', async () => {
    const ana = await arcade.visitor().enter('Ana');
    for (const origin of ['http://other.test', `${ana.origin}.other.test`, 'null', '']) {
      const forged = Object.assign(ana.tab(), { origin });
      expect((await forged.account('name', { name: 'Eva' })).code).toBe('wrong-origin');
      await expect(forged.connect()).rejects.toThrow('websocket error');
    }
    expect((await ana.get('/me')).name).toBe('Ana');
  });

  test('guessing passwords and flooding a socket are stopped, for that player alone', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const tries = await times(11, () =>
      arcade.visitor().account('log-in', { email: ana.email, password: 'no' }),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429]);
    const { headers, answer } = tries.find(({ status }) => status === 429);
    expect(answer.error.retryAfter).toBeGreaterThan(0);
    expect(headers.get('retry-after')).toBe(String(answer.error.retryAfter));
    expect((await bea.account('log-in', { email: bea.email, password: PASSWORD })).status).toBe(
      204,
    );

    const flood = await times(400, () => ana.ask('nothing', {}));
    expect(new Set(flood.map(({ error }) => error.code))).toEqual(
      new Set(['unknown-message', 'rate-limited']),
    );
    await (await bea.connect()).ask('solo:start', { game: 'wordle' });
    expect((await bea.guess(WRONG[0])).update.view.board.rows).toHaveLength(1);
  });

  test('a seat has 5,000 moves, on any connection, and after them can only be left', async () => {
    const [ana, bea] = await arcade.players(null, null);
    await seatAll('wordle', [ana, bea]);
    // The limit on messages would spread so many over three minutes.
    const earlier = Array.from({ length: 4998 }, (_, n) => {
      const action = JSON.stringify({ type: 'ready', ready: n % 2 === 0 });
      return `('${ana.table.id}', ${bea.update.seq + 1 + n}, ${bea.update.now}, '${ana.id}', 'm${n}', '${action}')`;
    });
    await arcade.store.run(`insert into moves values ${earlier.join()}`);
    await ana.ask('table:resume', { table: ana.table.id });

    await startMatch(null, [ana, bea]);
    await ana.guess('zzzzz', 'rejected');
    const { update } = await ana.guess(WRONG[0], 'last');
    expect(update.view.board.rows).toHaveLength(1);
    expect((await ana.guess(WRONG[1])).error.code).toBe('too-many-moves');

    const tab = ana.tab();
    await tab.resume(ana.table.id);
    expect((await tab.guess(WRONG[1])).error.code).toBe('too-many-moves');
    expect((await tab.guess(WRONG[0], 'last')).update.seq).toBe(update.seq);
    expect((await bea.guess(WRONG[1])).update.view.board.rows).toHaveLength(1);
    await tab.act({ type: 'leave' });
    expect(tab.view.players.map(({ left }) => left)).toEqual([true, false]);
  });

  test('what is too large is refused', async () => {
    const ana = await arcade.player(null);
    expect((await ana.account('log-in', { email: 'a'.repeat(5000) })).code).toBe('too-large');
    await expect(ana.ask('match:join', { code: 'a'.repeat(3000) })).rejects.toThrow('disconnected');
  });

  test('behind a proxy on HTTPS, cookies and the CSP are strict, and a forged address is not believed', async () => {
    const origin = 'https://arcade.test';
    const { server } = await ownArcade(engine, { PUBLIC_URL: origin, TRUSTED_PROXIES: '1' });
    const visitor = new Player(server.url, origin);
    const [cookie] = (await visitor.account('guest')).headers.getSetCookie();
    expect(cookie).toMatch(/^__Secure-/);
    expect(cookie.split('; ')).toEqual(
      expect.arrayContaining(['HttpOnly', 'Secure', 'SameSite=Strict']),
    );
    const { headers } = await fetch(server.url);
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'.*frame-ancestors 'none'/,
    );
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|data:/);

    const from = async (hops) =>
      (await visitor.request('POST', '/account/log-in', {}, { 'x-forwarded-for': hops })).status;
    const statuses = await times(301, (n) => from(`forged-${n}, 192.0.2.1`));
    expect(statuses.filter((status) => status === 429)).toHaveLength(1);
    expect(await from('192.0.2.2')).toBe(400);
  });
});

test.each([
  ['PORT', 'eighty'],
  ['DATABASE_URL', 'mysql://user:hidden@host'],
  ['PUBLIC_URL', 'https://arcade.test/games'],
  ['AUTH_SECRET', 'hidden'],
])('a bad %s stops the start, by name and without its value', async (name, value) => {
  const { message } = await startServer({ [name]: value }).catch((error) => error);
  expect(message).toMatch(new RegExp(`^Exit 1: .*${name}: expected`));
  expect(message).not.toContain(value);
});
