import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { seatAll, until, WRONG } from './arcade.js';
import { PASSWORD } from './player.js';
import { relayToDatabase } from './relay.js';
import { ENGINES } from './store.js';
import { ownArcade } from './use-arcade.js';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
const upTo = (count) =>
  `with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${count})`;

const addEmptyRooms = (store, count) =>
  store.run(`${upTo(count)}
    insert into tables (id, kind, game, options, "rulesVersion", seed, ranked, status, "createdAt", "checkAt")
    select 'empty' || i, 'private', 'memory', '{"game":{},"match":{}}', 1, 's', 0, 'lobby', ${Date.now()}, 1 from n`);

describe.each(ENGINES)('on %s', (engine) => {
  test('300 guests behind one address get into matches, while a member logs in', async () => {
    const arcade = await ownArcade(engine);
    const { email } = await arcade.visitor().enter('Maestra');
    // Each does what the menu and then the room's page do.
    async function enter() {
      const guest = arcade.visitor();
      await guest.get('/me');
      await (await guest.enter()).connect();
      const { table } = await guest.ask('match:quick', { game: 'wordle' });
      guest.socket.close();
      expect((await guest.account('guest')).status).toBe(204);
      await guest.connect();
      return (await guest.ask('match:join', table)).table.id;
    }
    async function enterSix() {
      const rooms = [];
      while (rooms.length < 6) rooms.push(await enter());
      return rooms;
    }
    const logIn = async () =>
      (await arcade.visitor().account('log-in', { email, password: PASSWORD })).status;
    const [during, rooms] = await Promise.all([logIn(), times(50, enterSix)]);
    expect([during, await logIn(), new Set(rooms.flat()).size]).toEqual([
      204,
      204,
      Math.ceil(300 / 16),
    ]);
  });

  test('an export of 10,000 games fits a 256 MB heap, and others play meanwhile', async () => {
    const arcade = await ownArcade(engine, { NODE_OPTIONS: '--max-old-space-size=256' });
    const [ana, bea] = await arcade.players('Ana', 'Bea');
    const [GAMES, MOVES] = [10_000, 60];
    const action = JSON.stringify({ type: 'move', action: { type: 'guess', letter: 'a' } });
    for (const insert of [
      `tables (id, kind, game, options, "rulesVersion", seed, ranked, status, "createdAt")
        select 't' || i, 'solo', 'hangman', '{}', 1, 's', 1, 'over', ${Date.now()}`,
      `seats ("tableId", "userId", player, "seenAt") select 't' || i, '${ana.id}', '${ana.id}', 0`,
      // Seven at a time end at the same instant, also across the edge of a page.
      `results ("tableId", "userId", won, "leftEarly", score, cleared, errors, "timeMs", place, players, "endedAt")
        select 't' || i, '${ana.id}', 0, 0, 1, 1, 0, 1, 1, 1, i / 7`,
    ])
      await arcade.store.run(`${upTo(GAMES)} insert into ${insert} from n`);
    await arcade.store.run(`${upTo(GAMES * MOVES)} insert into moves
      select 't' || (i / ${MOVES}), 1 + i % ${MOVES}, i, '${ana.id}', 'm' || i, '${action}' from n`);
    await arcade.store.run('analyze');
    await bea.ask('solo:start', { game: 'wordle' });

    const response = await fetch(`${arcade.server.url}/api/me/export`, {
      headers: { cookie: ana.cookie },
    });
    let isWhole = false;
    const exported = response.text().finally(() => (isWhole = true));
    for (const word of WRONG) await bea.guess(word);
    expect([bea.board.rows.length, isWhole]).toEqual([WRONG.length, false]);

    const { games, moves } = JSON.parse(await exported);
    expect([games.length, new Set(games.map(({ table }) => table)).size]).toEqual([GAMES, GAMES]);
    expect(new Set(moves.map(({ table, seq }) => `${table} ${seq}`)).size).toBe(GAMES * MOVES);
    expect(moves).toHaveLength(GAMES * MOVES);
  });

  test('empty rooms are never looked at again, and can still be joined', async () => {
    const arcade = await ownArcade(engine);
    const ana = await arcade.player(null);
    await addEmptyRooms(arcade.store, 5000);
    await seatAll('wordle', [ana]);
    await ana.act({ type: 'leave' });
    const watched = () => arcade.store.query('select id from tables where "checkAt" is not null');
    await expect.poll(watched).toEqual([]);
    await ana.ask('match:join', ana.table);
    expect(await watched()).toEqual([{ id: ana.table.id }]);
  });
});

test.runIf(ENGINES.includes('postgres'))(
  'idle, the number of queries does not grow with the rooms',
  async () => {
    const wire = relayToDatabase();
    const arcade = await ownArcade('postgres', {}, { prepare: wire.prepare });
    await addEmptyRooms(arcade.store, 5000);
    await times(50, async () => seatAll('wordle', [await arcade.player(null)]));
    await until(
      async () =>
        (await arcade.store.query('select 1 from tables where "checkAt" > 0')).length === 50,
    );

    // Every round of upkeep reads the database's clock once.
    let [rounds, messages] = [0, 0];
    wire.listen((text) => (text.includes('clock_timestamp') ? rounds++ : messages++));
    while (rounds < 4) await pause(100);
    expect(messages / rounds).toBeLessThan(20);
  },
);
