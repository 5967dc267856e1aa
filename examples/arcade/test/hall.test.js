import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { Database } from '../src/server/database/database.ts';
import { Hall } from '../src/server/tables/hall.ts';
import { Journal } from '../src/server/tables/journal.ts';
import { createTable } from '../src/server/tables/new-table.ts';
import { Rulebook } from '../src/server/tables/rulebook.ts';
import { createStore, ENGINES } from './store.js';

async function openHall(engine) {
  const store = await createStore(engine);
  const log = pino({ enabled: false });
  const database = await Database.open(readConfig(store.env), log);
  onTestFinished(() => database.db.destroy().then(store.remove));
  await store.run(`insert into users (id, name, email, "emailVerified", "createdAt", "updatedAt")
    values ('ana', 'Ana', 'ana@example.com', false, '2026-01-01', '2026-01-01')`);
  const journal = new Journal(database, () => undefined);
  return new Hall(database, await Rulebook.open(database.db), journal, log);
}

test('upkeep drops no table that is being entered, or in which someone waits', async () => {
  const hall = await openHall('sqlite');
  const id = await createTable(hall, { game: 'memory', lang: 'es' });
  const isKept = () => (hall.dropIdle(), hall.tables.has(id));

  expect([await hall.holding(id, async () => isKept()), isKept()]).toEqual([true, false]);
  for (const type of ['join', 'leave']) {
    await (await hall.open(id)).play('ana', { type });
    expect(isKept()).toBe(type === 'join');
  }
});

test.each(ENGINES)(
  "on %s, a deleted table's last move does not fail the others",
  async (engine) => {
    const hall = await openHall(engine);
    const tables = [];
    for (const game of ['memory', 'memory']) {
      const table = await hall.open(await createTable(hall, { game, lang: 'es' }));
      await table.play('ana', { type: 'join' });
      tables.push(table);
    }
    const [deleted, kept] = tables.map(({ row }) => row.id);
    await hall.database.db.deleteFrom('tables').where('id', '=', deleted).execute();

    const moves = await Promise.allSettled(
      tables.map((table) => table.play('ana', { type: 'ready' })),
    );
    expect(moves.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect((await hall.open(kept)).position.seq).toBe(2);
  },
);
