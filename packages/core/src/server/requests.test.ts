import { describe, expect, it } from 'vitest';
import { watchedStore } from '../stores/stores.fixture.js';
import { ADDRESS, answerOn, device, newspaper } from './paper.fixture.js';

const JSON_TYPE = { 'content-type': 'application/json' };

describe('a guest', () => {
  it('is known by a cookie that scripts cannot read, with or without `player`', async () => {
    for (const player of [undefined, () => undefined, async () => '']) {
      const paper = newspaper({ player });
      const guest = device(paper);
      expect((await guest.open()).headers.get('set-cookie')).toMatch(
        /^recreo-wordle=\w{28}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax; Secure$/,
      );
      await guest.guess(300, 'salsa');
      guest.cookie = `a=b; recreo-wordle=player:ana; ${guest.cookie}; c=d`;
      expect((await guest.open()).view.rows).toHaveLength(1);
      expect((await device(paper).open()).view.rows).toHaveLength(0);
      guest.cookie = '';
      expect(await guest.guess(300, 'mundo')).toMatchObject({ status: 403, code: 'no-cookie' });
    }
  });

  it('who has just logged out is another player, and is not told to allow cookies', async () => {
    const reader = device(newspaper(), 'ana');
    await reader.open();
    reader.user = undefined;
    expect(await reader.guess(300, 'mundo')).toMatchObject({ status: 409, code: 'other-player' });
  });

  it('gets a secure cookie only over HTTPS, which a proxy may have ended', async () => {
    const { handler } = newspaper({ name: 'seis' });
    const cookie = async (headers) =>
      (await handler(new Request('http://paper.test', { headers }))).headers.get('set-cookie');
    expect(await cookie({})).toMatch(/^recreo-seis=.*Lax$/);
    expect(await cookie({ 'x-forwarded-proto': 'https' })).toMatch(/Secure$/);
  });

  it('brings games, totals and mode into an account, where a begun day stands', async () => {
    const paper = newspaper();
    const [desk, phone] = [device(paper, 'ana'), device(paper)];
    await desk.play(298, '-');
    await desk.play(299, 'salsa');
    await desk.play('free', '-');
    for (let day = 270; day < 300; day++) await phone.play(day, answerOn(day));
    await phone.play('free', '-');
    await phone.play('free', 'mundo');
    await phone.play(300, 'salsa');
    await phone.post({ puzzle: 300, mode: 'hard' });

    const { cookie } = phone;
    phone.user = 'ana';
    expect(await phone.guess(300, 'mundo')).toMatchObject({ status: 409, code: 'other-player' });
    const joined = await phone.open();
    expect(joined.headers.get('set-cookie')).toMatch(/^recreo-wordle=; Max-Age=0/);
    expect(joined).toMatchObject({
      mode: 'hard',
      view: { rows: [{ word: 'salsa' }] },
      statistics: {
        daily: { played: 29, won: 28, streak: 0, bestStreak: 28 },
        free: { played: 2 },
      },
    });
    expect(await desk.states(297, 300)).toEqual(['won', 'lost', 'unfinished', 'unfinished']);
    expect((await desk.open('free')).view.rows).toMatchObject([{ word: 'mundo' }]);

    // A copy of the cookie gives the games to nobody else, nor twice to her.
    for (const [user, played] of [
      ['ana', 2],
      ['luis', 0],
      [null, 0],
    ]) {
      const other = Object.assign(device(paper, user), { cookie });
      expect((await other.open()).statistics.free.played).toBe(played);
      expect(other.cookie).not.toBe(cookie);
    }
  });

  it("leaves an account's free game in play, and is not counted for its own", async () => {
    const paper = newspaper();
    const phone = device(paper);
    await device(paper, 'ana').play('free', 'salsa');
    await phone.play('free', 'mundo');
    phone.user = 'ana';
    expect(await phone.open('free')).toMatchObject({
      view: { rows: [{ word: 'salsa' }] },
      statistics: { free: { played: 0 } },
    });
  });

  describe('whose games cannot be read', () => {
    async function damagedGuest(from, to) {
      const first = newspaper();
      const guest = device(first);
      await guest.play(300, 'salsa');
      const [key, text] = Object.entries(first.store.texts).find(([at]) => at.includes('guest'));
      const store = watchedStore({ [key]: text.replaceAll(from, to) });
      const paper = newspaper({ shared: { store } });
      const phone = Object.assign(device(paper, 'ana'), { cookie: guest.cookie });
      async function mend() {
        const entry = await store.read(key);
        await store.write(key, entry.text.replaceAll(to, from), entry.version);
      }
      return { paper, phone, mend };
    }

    it.each([
      ['"marks":', '"marks"!'],
      ['"outcome":"unfinished"', '"outcome":"pending"'],
      ['"format":2', '"format":3'],
    ])('opens the account, which takes them once mended: %s as %s', async (from, to) => {
      const { paper, phone, mend } = await damagedGuest(from, to);
      expect((await phone.play(299, answerOn(299))).result.won).toBe(true);
      expect(paper.errors).toHaveLength(1);
      await mend();
      expect((await phone.open()).view.rows).toMatchObject([{ word: 'salsa' }]);
      expect(phone.cookie).toBe('recreo-wordle=');
    });

    it('is a new guest after logging in and out', async () => {
      const { phone } = await damagedGuest('"salsa"', '"sals"');
      await phone.open();
      phone.user = null;
      expect((await phone.play(300, 'mundo')).view.rows).toMatchObject([{ word: 'mundo' }]);
    });
  });
});

it.each([7, 7n])('takes an integer for an id, and no object', async (id) => {
  const paper = newspaper({ player: () => id });
  await device(paper).play(300, 'salsa');
  expect(Object.keys(paper.store.texts)).toContain('wordle:player:7');
  const careless = newspaper({ player: () => ({ id: 7 }) });
  expect((await device(careless).open()).code).toBe('unavailable');
  expect(careless.errors[0].message).toContain('options.player()');
});

describe('another origin', () => {
  const proxied = { origin: 'https://diario.test', host: 'app:3000' };

  it.each([
    [{}, 200],
    [{ origin: 'https://paper.test' }, 200],
    [{ ...proxied, 'sec-fetch-site': 'same-origin' }, 200],
    [{ ...proxied, 'x-forwarded-host': 'diario.test, edge' }, 200],
    [{ ...proxied, host: 'diario.test' }, 200],
    [proxied, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'https://paper.test:8443' }, 403],
    [{ origin: 'https://paper.test.other.test' }, 403],
    [{ origin: 'http://paper.test', 'sec-fetch-site': 'cross-site' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
  ])('%o gets %i', async (headers, status) => {
    const ana = device(newspaper(), 'ana');
    const { player } = await ana.open();
    const body = JSON.stringify({ player, puzzle: 300, mode: 'hard' });
    for (const init of [
      { headers },
      { method: 'POST', body, headers: { ...headers, ...JSON_TYPE } },
    ]) {
      const answer = await ana.ask('', init);
      expect([answer.status, answer.code]).toEqual([status, { 403: 'other-origin' }[status]]);
      expect(answer.headers.has('access-control-allow-origin')).toBe(false);
    }
  });

  it('is let in by `origins`, to refusals too', async () => {
    const { handler } = newspaper({ origins: ['https://www.paper.test'] });
    const headers = { origin: 'https://www.paper.test', 'sec-fetch-site': 'same-site' };
    for (const [method, status] of [
      ['OPTIONS', 204],
      ['GET', 200],
      ['POST', 415],
    ]) {
      const response = await handler(new Request(ADDRESS, { method, headers }));
      expect(response.status).toBe(status);
      expect(response.headers.get('access-control-allow-origin')).toBe(headers.origin);
      expect(response.headers.get('cache-control')).toBe('no-store');
    }
  });
});

it('gives a page on another site a cookie that browsers send there', async () => {
  const { handler } = newspaper({ origins: ['https://school.test'] });
  const origin = { origin: 'https://school.test' };
  for (const headers of [origin, { ...origin, 'sec-fetch-site': 'cross-site' }])
    expect((await handler(new Request(ADDRESS, { headers }))).headers.get('set-cookie')).toMatch(
      /HttpOnly; SameSite=None; Secure; Partitioned$/,
    );
});

describe('bad input', () => {
  const move = { player: 'x', puzzle: 300, id: 'a', action: { type: 'guess', word: 'salsa' } };
  const posting = (body, headers = JSON_TYPE) => ({
    method: 'POST',
    headers,
    body,
    duplex: 'half',
  });
  const sending = (change) => posting(JSON.stringify({ ...move, ...change }));

  it.each([
    ...['-1', '1.5', '', 'free-0', '__proto__', '9'.repeat(30)].map((puzzle) => [
      `?puzzle=${puzzle}`,
      {},
      'bad-request',
    ]),
    ...['from=1', 'to=1', 'from=5&to=4', 'from=0&to=62', 'review=free'].map((query) => [
      `?${query}`,
      {},
      'bad-request',
    ]),
    ['', { method: 'DELETE' }, 'wrong-method'],
    ['', posting('{}', { 'content-type': 'text/plain;application/json' }), 'not-json'],
    ...[undefined, '{', 'null', '[]', Uint8Array.of(255)].map((body) => [
      '',
      posting(body),
      'bad-request',
    ]),
    ['', sending({ id: undefined }), 'bad-request'],
    ['', sending({ puzzle: '300' }), 'bad-request'],
    ['', sending({ action: { type: 'tick' } }), 'bad-request'],
    ['', sending({ action: { type: 'guess', word: 5 } }), 'bad-request'],
    ['', sending({ action: undefined, mode: 'easy' }), 'bad-request'],
    ['', sending({ id: 'a'.repeat(5000) }), 'too-large'],
    ['', posting('{}', { ...JSON_TYPE, 'content-length': '99999' }), 'too-large'],
    ['', sending({}), 'other-player'],
  ])('case %# (%s) never reaches the store', async (query, init, code) => {
    const paper = newspaper();
    const refused = await device(paper, 'ana').ask(query, init);
    expect([refused.code, refused.headers.get('cache-control')]).toEqual([code, 'no-store']);
    expect([paper.store.reads, paper.errors]).toEqual([0, []]);
  });

  it('reads a body that comes a byte at a time', async () => {
    const ana = device(newspaper(), 'ana');
    const { player } = await ana.open(1);
    const action = { type: 'guess', word: 'cañón' };
    const bytes = new TextEncoder().encode(JSON.stringify({ ...move, player, puzzle: 1, action }));
    const body = ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte)));
    expect((await ana.ask('', posting(body))).view.phase).toBe('won');
  });

  it('stops reading a body that never ends, and refuses one that breaks', async () => {
    const ana = device(newspaper(), 'ana');
    let chunks = 0;
    const endless = new ReadableStream({
      pull: (to) => to.enqueue(new Uint8Array(1000), chunks++),
    });
    expect(await ana.ask('', posting(endless))).toMatchObject({ status: 413, code: 'too-large' });
    expect(chunks).toBeLessThan(10);
    const broken = new ReadableStream({ pull: (to) => to.error(new Error('gone')) });
    expect((await ana.ask('', posting(broken))).code).toBe('bad-request');
  });
});
