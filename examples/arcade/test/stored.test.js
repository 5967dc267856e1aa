import { freePort } from '@recreo/browsers/free-port';
import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { seatAll, until, WRONG } from './arcade.js';
import { findProgram } from './get-programs.js';
import { PASSWORD } from './player.js';
import { ENGINES } from './store.js';
import { ownArcade, useArcade } from './use-arcade.js';

const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
  .png()
  .toBuffer();
const health = async (arcade) => (await fetch(`${arcade.server.url}/healthz`)).status;
const codeOf = (answer) => answer.code ?? answer.error?.code;

/** Each kind of write: a statement that it needs, and how a member in a Wordle alone asks for it. */
const WRITES = {
  'a move': ['insert on moves', (ana) => ana.guess(WRONG[0])],
  'a last move': ['insert on results', (ana, arcade) => arcade.solve(ana)],
  'a best score': ['insert on rankings', (ana, arcade) => arcade.solve(ana)],
  'a new game': ['insert on tables', (ana) => ana.ask('solo:start', { game: 'hangman' })],
  'a seat': ['insert on seats', (ana) => ana.ask('match:create', { game: 'wordle' })],
  'a guest': ['insert on users', (ana, arcade) => arcade.visitor().account('guest')],
  'a registration': [
    'insert on accounts',
    (ana, arcade) =>
      arcade
        .visitor()
        .account('register', { name: 'Eva', email: `2${ana.email}`, password: PASSWORD }),
  ],
  'a log-in': [
    'insert on sessions',
    (ana, arcade) => arcade.visitor().account('log-in', { email: ana.email, password: PASSWORD }),
  ],
  'a log-out': ['delete on sessions', (ana) => ana.account('log-out')],
  'a name': ['update on users', (ana) => ana.account('name', { name: 'Otra' })],
  'an email': [
    'update on users',
    (ana) => ana.account('email', { email: `2${ana.email}`, password: PASSWORD }),
  ],
  'a password': [
    'update on accounts',
    (ana) => ana.account('password', { currentPassword: PASSWORD, newPassword: 'otra distinta' }),
  ],
  'a reset link': [
    'insert on verifications',
    (ana) => ana.account('forgot-password', { email: ana.email }),
  ],
  'a photo': ['insert on photos', (ana) => ana.request('PUT', '/me/photo', photo)],
  'a rating switch': [
    'update on ratings',
    (ana) => ana.request('PUT', '/me/rating', { public: false }),
  ],
  'a deletion': ['delete on users', (ana) => ana.account('delete', { password: PASSWORD })],
};

/** A free port of loopback: the site makes reset links, and none is delivered. */
const NO_MAIL_SERVER = `smtp://127.0.0.1:${await freePort()}`;

describe.each(ENGINES)('on %s', (engine) => {
  const arcade = useArcade(engine, { RATE_LIMIT_FACTOR: '100', SMTP_URL: NO_MAIL_SERVER });
  const faults = {
    failed: (statement) => arcade.store.fail(statement),
    ...(engine === 'sqlite' && { locked: () => arcade.store.lock() }),
  };

  describe.each(Object.keys(faults))('after a %s statement', (fault) => {
    test.each(Object.keys(WRITES))(
      'in %s, it is refused and later writes are stored',
      async (kind) => {
        const [statement, write] = WRITES[kind];
        const ana = await arcade.player('Ana');
        await ana.ask('solo:start', { game: 'wordle' });
        const before = await ana.get('/me');

        const mend = await faults[fault](statement);
        const refused = await write(ana, arcade).finally(mend);
        expect(codeOf(refused)).toBe('unavailable');
        expect(await ana.get('/me')).toEqual(before);

        // This process reads the database through a connection of its own.
        const stored = (text) => arcade.store.query(`select 1 from ${text}`);
        const rename = async () => {
          expect((await ana.account('name', { name: 'Nueva' })).status).toBe(204);
          expect(await stored(`users where id = '${ana.id}' and name = 'Nueva'`)).toHaveLength(1);
        };
        const move = async () => {
          expect((await ana.guess(WRONG[1], 'later')).update.view.board.rows).toHaveLength(1);
          expect(
            await stored(`moves where player = '${ana.id}' and "moveId" = 'later'`),
          ).toHaveLength(1);
        };
        // What comes next differs from what failed, since running a statement again may cure it.
        for (const next of kind === 'a move' ? [rename, move] : [move, rename]) await next();
        expect(codeOf(await write(ana, arcade))).toBeUndefined();
      },
    );

    test('/healthz is 503 only while it lasts, and its trial leaves nothing', async () => {
      const mend = await faults[fault]('insert on moves');
      expect(await health(arcade).finally(mend)).toBe(503);
      expect(await health(arcade)).toBe(200);
      expect(await arcade.store.query('select id from tables where "rulesVersion" = 0')).toEqual(
        [],
      );
    });
  });

  test('of four games alone started at once, one goes on, and only a played one is history', async () => {
    const ana = await arcade.player('Ana');
    const { table } = await ana.ask('solo:start', { game: 'wordle' });
    await ana.guess(WRONG[0]);
    const tabs = await Promise.all([1, 2, 3, 4].map(() => ana.tab().connect()));
    await Promise.all(tabs.map((tab) => tab.ask('solo:start', { game: 'wordle' })));
    const live = await arcade.store.query(`select id from tables join seats on id = "tableId"
      where "userId" = '${ana.id}' and status <> 'over'`);
    expect(live).toEqual([{ id: (await ana.ask('solo:resume', { game: 'wordle' })).table.id }]);
    expect((await ana.get('/me/history')).games).toMatchObject([{ table: table.id }]);
  });
});

test.runIf(findProgram('prlimit'))(
  'while the SQLite file cannot grow, moves are refused and /healthz says so',
  async () => {
    const arcade = await ownArcade('sqlite');
    const players = await arcade.players(null, null);
    await seatAll('wordle', players);
    const [ana] = players;
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${arcade.server.child.pid}`, `--fsize=${bytes}:`]);

    limitFiles(0);
    expect(await health(arcade)).toBe(503);
    expect(codeOf(await ana.act({ type: 'ready' }, 'ready'))).toBe('unavailable');
    limitFiles('unlimited');
    await until(async () => (await health(arcade)) === 200);
    await ana.act({ type: 'ready' }, 'ready');
    await arcade.server.stop();
    expect(await arcade.store.query(`select 1 from moves where "moveId" = 'ready'`)).toHaveLength(
      1,
    );
  },
);
