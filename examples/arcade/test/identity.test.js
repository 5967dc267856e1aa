import { describe, expect, test } from 'vitest';
import { startMatch, until, WRONG } from './arcade.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';
import { useArcade } from './use-arcade.js';

describe.each(ENGINES)('one identity on %s', (engine) => {
  const arcade = useArcade(engine, { RATE_LIMIT_FACTOR: '100' });
  const logInAs = (visitor, { email }) => visitor.account('log-in', { email, password: PASSWORD });

  /** A guest with a won game, an unfinished one, and a seat in a match with one row. */
  async function busyGuest() {
    const [guest, rival] = await arcade.players(null, 'Rival');
    await guest.ask('solo:start', { game: 'wordle' });
    await arcade.solve(guest, 1);
    const { table: unfinished } = await guest.ask('solo:start', { game: 'wordle' });
    await guest.guess(WRONG[0]);
    await startMatch('wordle', [guest, rival]);
    await guest.guess(WRONG[1]);
    return { guest, rival, unfinished, match: guest.table, seat: guest.id };
  }

  test.each(['registers', 'logs in'])(
    'a guest who %s keeps games, results and seats',
    async (way) => {
      const account = await arcade.visitor().enter('Ana');
      const { guest, rival, unfinished, match, seat } = await busyGuest();
      const oldTab = guest.tab();
      await (way === 'registers' ? guest.enter('Ana') : logInAs(guest, account));
      await expect.poll(() => guest.socket.connected).toBe(false);
      expect(await oldTab.get('/me')).toBeNull();

      expect((await guest.get('/me/history')).games).toMatchObject([{ won: true, score: 5 }]);
      expect((await guest.get('/rankings/wordle')).own).toMatchObject({ score: 5 });
      expect(await guest.get('/me/rooms')).toEqual([{ code: match.code, game: 'wordle' }]);
      await guest.connect();
      expect((await guest.ask('solo:resume', { game: 'wordle' })).table).toEqual(unfinished);
      expect((await guest.guess(WRONG[2])).update.view.board.rows).toHaveLength(2);

      await guest.ask('match:join', { code: match.code });
      expect(guest.board.rows).toMatchObject([{ word: WRONG[1] }]);
      await expect.poll(() => rival.profiles[seat]).toMatchObject({ name: 'Ana', guest: false });
      await arcade.solve(guest);
      await arcade.solve(rival, 3);
      expect((await guest.get('/me')).rating).toMatchObject({ matches: 0 });
      const { games, moves } = await guest.get('/me/export');
      expect(games[0]).toMatchObject({ table: match.id, place: 1, won: true });
      expect(moves.filter(({ action }) => action.type === 'move')).toHaveLength(6);
    },
  );

  test('a guest is taken over whole or not at all', async () => {
    const account = await arcade.visitor().enter('Ana');
    const { guest, seat } = await busyGuest();
    const owned = () =>
      Promise.all(
        ['seats', 'results'].map((name) =>
          arcade.store.query(`select "tableId" from ${name} where "userId" = '${seat}' order by 1`),
        ),
      );
    const before = await owned();
    const fields = { name: 'Eva', email: `2${account.email}`, password: PASSWORD };
    for (const statement of ['update on seats', 'insert on rankings', 'delete on users']) {
      const mend = await arcade.store.fail(statement);
      const answers = [await logInAs(guest, account), await guest.account('register', fields)];
      await mend();
      expect(answers.map(({ status }) => status)).toEqual([503, 503]);
      expect([(await guest.get('/me')).id, await owned()]).toEqual([seat, before]);
    }
    expect((await guest.account('register', fields)).status).toBe(204);
  });

  test('where a guest and the account sit at one table, the account keeps its own seat', async () => {
    const [ana, guest] = await arcade.players('Ana', null);
    await startMatch('wordle', [ana, guest]);
    await ana.guess(WRONG[0]);
    await logInAs(guest, ana);
    await guest.resume();
    expect([guest.view.player, guest.board.rows.length]).toEqual([ana.id, 1]);
    await arcade.solve(guest);
    await until(() => ana.view.phase === 'over');
  });

  const CHANGES = {
    'one is used': (ana, [token]) =>
      ana.account('reset-password', { token, newPassword: PASSWORD }),
    'the email changes': (ana) =>
      ana.account('email', { email: `2${ana.email}`, password: PASSWORD }),
    'the password changes': (ana) =>
      ana.account('password', { currentPassword: PASSWORD, newPassword: 'otra distinta' }),
    'the account is deleted': (ana) => ana.account('delete', { password: PASSWORD }),
  };

  test.each(Object.keys(CHANGES))(
    "an account's reset links are all void once %s",
    async (change) => {
      const [ana, bea] = await arcade.players('Ana', 'Bea');
      const link = async ({ email }) => (await arcade.resetLink(email)).hash.slice(1);
      const reset = (token) =>
        arcade.visitor().account('reset-password', { token, newPassword: 'la del ladrón' });
      const tokens = [await link(ana), await link(ana), await link(ana)];
      const beas = await link(bea);

      expect((await CHANGES[change](ana, tokens)).status).toBe(204);
      expect(
        await arcade.store.query(`select 1 from verifications where value = '${ana.id}'`),
      ).toEqual([]);
      for (const token of tokens) expect((await reset(token)).code).toBe('invalid-token');
      expect((await reset(beas)).status).toBe(204);
      await expect.poll(() => bea.socket.connected).toBe(false);
    },
  );

  test('a log-in that races a change of password leaves no session', async () => {
    const ana = await arcade.visitor().enter('Ana');
    let isChanged = false;
    async function keepLoggingIn() {
      const visitors = [];
      while (!isChanged) {
        visitors.push(arcade.visitor());
        await logInAs(visitors.at(-1), ana);
      }
      return visitors;
    }
    const tries = Promise.all([keepLoggingIn(), keepLoggingIn(), keepLoggingIn()]);
    await CHANGES['the password changes'](ana);
    isChanged = true;
    for (const visitor of (await tries).flat()) expect(await visitor.get('/me')).toBeNull();
    expect((await ana.get('/me')).id).toBe(ana.id);
  });

  test("a former guest who leaves a room comes back by its code, and not in the guest's name", async () => {
    const guest = await arcade.player(null);
    await guest.ask('match:create', { game: 'wordle' });
    await (await guest.enter('Ana')).resume();
    await guest.act({ type: 'leave' });
    expect((await guest.act({ type: 'join' })).error.code).toBe('not-seated');
    expect((await guest.ask('match:join', guest.table)).update.view.player).toBe(guest.id);
  });

  test('the cookie of an ended session stands in nobody’s way', async () => {
    const ana = await arcade.visitor().enter('Ana');
    const [first, second, third] = [ana.tab(), ana.tab(), ana.tab()];
    await ana.account('log-out');
    await logInAs(first, ana);
    await second.enter('Bea');
    await third.enter();
    const all = await Promise.all([first, second, third].map((tab) => tab.get('/me')));
    expect(all).toMatchObject([{ name: 'Ana' }, { name: 'Bea' }, { guest: true }]);
  });

  test('logging in over a session ends it, with its sockets', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const copy = ana.tab();
    await logInAs(ana, bea);
    await expect.poll(() => ana.socket.connected).toBe(false);
    expect([await copy.get('/me'), (await ana.get('/me')).id]).toEqual([null, bea.id]);
  });

  test('a socket does not outlive a session that is deleted behind the server', async () => {
    const ana = await arcade.player('Ana');
    await arcade.store.run(`delete from sessions where "userId" = '${ana.id}'`);
    await expect.poll(() => ana.socket.connected).toBe(false);
  });

  test('a page that shows one player is refused with the cookie of another', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    for (const shown of [ana.id, 'guest']) {
      for (const [method, path, body] of [
        ['POST', '/account/name', { name: 'Ana II' }],
        ['POST', '/account/delete', { password: PASSWORD }],
        ['POST', '/account/log-out'],
        ['POST', '/account/guest'],
        ['PUT', '/me/rating', { public: false }],
        ['GET', '/me/export'],
      ])
        expect((await bea.request(method, path, body, { 'recreo-shown': shown })).code).toBe(
          'other-player',
        );
      await expect(bea.tab().connect({ auth: { shown } })).rejects.toThrow('other-player');
    }
    expect(await bea.get('/me')).toMatchObject({ name: 'Bea', rating: { public: true } });
    const own = await bea.request(
      'POST',
      '/account/name',
      { name: 'B' },
      { 'recreo-shown': bea.id },
    );
    expect(own.status).toBe(204);
  });

  test('of those who take one email at once, one gets it and the rest are told', async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const fields = { name: 'Eva', email: `2${ana.email}`, password: PASSWORD };
    const answers = await Promise.all([
      ...[1, 2, 3].map(() => arcade.visitor().account('register', fields)),
      ...[ana, bea].map((member) => member.account('email', fields)),
    ]);
    expect(answers.map(({ code }) => code).sort()).toEqual([
      ...Array(4).fill('email-taken'),
      undefined,
    ]);
  });
});
