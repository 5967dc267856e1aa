import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { startMatch } from './arcade.js';
import { useArcade } from './use-arcade.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';

const plain = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } });

describe.each(ENGINES)('accounts on %s', (engine) => {
  const arcade = useArcade(engine);
  const logIn = async (email, password) =>
    (await arcade.visitor().account('log-in', { email, password })).code;

  test('register, log out and log in; logging out closes the socket', async () => {
    const ana = await arcade.player('Ana');
    const copy = ana.tab();
    expect(
      (
        await arcade
          .visitor()
          .account('register', { name: 'Otra', email: ana.email.toUpperCase(), password: PASSWORD })
      ).code,
    ).toBe('email-taken');
    await ana.account('log-out');
    await expect.poll(() => ana.socket.connected).toBe(false);
    expect(await copy.get('/me')).toBeNull();
    expect(await logIn(ana.email, 'equivocada')).toBe('wrong-credentials');
    await ana.account('log-in', { email: ana.email, password: PASSWORD });
    expect(await ana.get('/me')).toMatchObject({ id: ana.id, name: 'Ana', guest: false });
  });

  test('a guest has no account to change, and can register', async () => {
    const guest = await arcade.visitor().enter();
    expect(await guest.get('/me')).toMatchObject({ guest: true, email: null });
    expect((await guest.account('name', { name: 'Ana' })).code).toBe('not-logged-in');
    expect((await guest.request('GET', '/me/export')).code).toBe('not-logged-in');
    await guest.enter('Ana');
    expect(await guest.get('/me')).toMatchObject({ guest: false, name: 'Ana' });
  });

  test('a new password needs the old one, and logs out the other browsers', async () => {
    const ana = await arcade.visitor().enter('Ana');
    const other = arcade.visitor();
    await other.account('log-in', { email: ana.email, password: PASSWORD });
    await other.connect();
    const newPassword = 'otra distinta';
    expect((await ana.account('password', { currentPassword: 'no', newPassword })).code).toBe(
      'wrong-password',
    );
    await ana.account('password', { currentPassword: PASSWORD, newPassword });
    expect([await logIn(ana.email, PASSWORD), await logIn(ana.email, newPassword)]).toEqual([
      'wrong-credentials',
      undefined,
    ]);
    expect([(await ana.get('/me')).id, await other.get('/me')]).toEqual([ana.id, null]);
    await expect.poll(() => other.socket.connected).toBe(false);
  });

  test('without SMTP no link is logged or promised, and the operator makes one that works once', async () => {
    const ana = await arcade.visitor().enter('Ana');
    const visitor = arcade.visitor();
    for (const email of ['nadie@example.com', ana.email])
      expect((await visitor.account('forgot-password', { email })).code).toBe('no-mail');
    for (const email of ['nadie@example.com', ''])
      await expect(arcade.resetLink(email)).rejects.toThrow('No account has the email');
    const link = await arcade.resetLink(ana.email.toUpperCase());
    expect(link.pathname).toBe('/reset-password');
    expect(JSON.stringify(arcade.server.log)).not.toContain('/reset-password#');
    const reset = { token: link.hash.slice(1), newPassword: 'otra distinta' };
    expect((await visitor.account('reset-password', reset)).status).toBe(204);
    expect((await visitor.account('reset-password', reset)).code).toBe('invalid-token');
    expect([await logIn(ana.email, reset.newPassword), await ana.get('/me')]).toEqual([
      undefined,
      null,
    ]);
  });

  test("name and email change, stay text, and are only one's own", async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const name = `<b>'); drop table users;--`;
    await ana.account('name', { name, id: bea.id, userId: bea.id, image: '/x', isAnonymous: true });
    const change = (email, password) => ana.account('email', { email, password });
    expect((await change(bea.email, PASSWORD)).code).toBe('email-taken');
    expect((await change(`new-${ana.email}`)).code).toBe('invalid-input');
    expect((await change(`new-${ana.email}`, 'not hers')).code).toBe('wrong-password');
    expect((await ana.get('/me')).email).toBe(ana.email);
    await change(`new-${ana.email}`, PASSWORD);
    expect(await ana.get(`/me?id=${bea.id}`)).toMatchObject({
      name,
      email: `new-${ana.email}`,
      photo: null,
      guest: false,
    });
    expect(await bea.get('/me')).toMatchObject({ name: 'Bea', email: bea.email });
    expect(await logIn(`new-${ana.email}`, PASSWORD)).toBeUndefined();
    for (const bad of ['', '  ', 'a\nb', 'a\0', 'a\u202eb', '\u3164', '\ud800a', 'a'.repeat(31), 7])
      expect((await ana.account('name', { name: bad })).code).toBe('invalid-input');
    expect((await ana.request('POST', '/auth/update-user', { image: '/x' })).code).toBe(
      'not-found',
    );
  });

  test('a photo is turned upright, made small and stripped', async () => {
    const ana = await arcade.visitor().enter('Ana');
    const upload = async (bytes) => {
      await ana.request('PUT', '/me/photo', bytes);
      return (await ana.get('/me')).photo.replace('/api', '');
    };
    // Orientation 6 asks for a quarter turn clockwise, which takes the red left half to the top.
    const half = await plain(600, 1200, 'red').png().toBuffer();
    const sideways = await plain(1200, 1200, 'blue')
      .composite([{ input: half, left: 0, top: 0 }])
      .withExif({ IFD0: { Artist: 'Calle Mayor 1' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(sideways.includes('Calle Mayor')).toBe(true);
    const first = await upload(sideways);
    const stored = await ana.get(first);
    const { format, width, height, exif, icc, xmp } = await sharp(stored).metadata();
    expect([format, width, height, exif, icc, xmp]).toEqual([
      'webp',
      256,
      256,
      undefined,
      undefined,
      undefined,
    ]);
    const pixels = await sharp(stored).raw().toBuffer();
    const isRed = (x, y) => pixels[(y * 256 + x) * 3] > 200;
    expect([isRed(240, 10), isRed(10, 240)]).toEqual([true, false]);

    // The largest photo of a 64-megapixel phone has a few more pixels than that.
    expect(await upload(await plain(9248, 6936, 'red').jpeg().toBuffer())).not.toBe(first);
    const padded = Buffer.concat([half], 10 * 1024 * 1024);
    const addresses = [
      first,
      await upload(padded),
      await upload(await plain(9, 5, 'red').webp().toBuffer()),
    ];
    expect(new Set(addresses).size).toBe(3);
    await ana.request('DELETE', '/me/photo');
    for (const address of addresses) expect((await ana.request('GET', address)).status).toBe(404);
  });

  test('anything else is refused as a photo', async () => {
    const ana = await arcade.visitor().enter('Ana');
    const refusal = async (bytes) =>
      (await ana.request('PUT', '/me/photo', bytes, { 'content-type': 'image/png' })).code;
    const others = await Promise.all(
      ['gif', 'tiff'].map((format) => plain(8, 8, 'red').toFormat(format).toBuffer()),
    );
    const cut = (await plain(400, 400, 'red').png().toBuffer()).subarray(0, 200);
    for (const bytes of [
      ...others,
      cut,
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      '',
    ])
      expect(await refusal(bytes)).toBe('not-a-photo');
    expect(
      await refusal(await plain(11_000, 10_001, 'red').png({ compressionLevel: 1 }).toBuffer()),
    ).toBe('photo-too-large');
    expect(await refusal(Buffer.alloc(10 * 1024 * 1024 + 1))).toBe('photo-too-large');
  });

  test("the export has all of one's data, and deleting leaves none of it", async () => {
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    await ana.request('PUT', '/me/photo', await plain(8, 8, 'red').png().toBuffer());
    await startMatch('wordle', [ana, bea]);
    await arcade.solve(ana);
    await arcade.solve(bea, 1);
    const data = await ana.get('/me/export');
    expect(data).toMatchObject({
      profile: { email: ana.email },
      rating: { matches: 1 },
      games: [{ place: 1 }],
      rankings: [{ ranking: 'rating' }],
    });
    expect(data.moves.map(({ action }) => action.type)).toEqual(['join', 'ready', 'move']);
    expect(Buffer.from(data.photoWebpBase64, 'base64').toString('latin1', 8, 12)).toBe('WEBP');
    expect(JSON.stringify(data)).not.toMatch(new RegExp(`${bea.id}|password|token|seed`));

    expect((await ana.account('delete', {})).code).toBe('invalid-input');
    expect((await ana.account('delete', { password: 'no' })).code).toBe('wrong-password');
    await ana.account('delete', { password: PASSWORD });
    for (const table of [
      'sessions',
      'accounts',
      'photos',
      'seats',
      'results',
      'ratings',
      'rankings',
    ])
      expect(
        await arcade.store.query(`select 1 from ${table} where "userId" = '${ana.id}'`),
      ).toEqual([]);
    expect(await logIn(ana.email, PASSWORD)).toBe('wrong-credentials');
    await expect.poll(() => ana.socket.connected).toBe(false);
    expect((await bea.resume()).update.view.players).toHaveLength(2);
    expect((await bea.get('/me/history')).games).toMatchObject([{ place: 2, players: 2 }]);
  });
});
