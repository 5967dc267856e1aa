import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { Database } from '../src/server/database/database.ts';
import { Hall } from '../src/server/tables/hall.ts';
import { Journal } from '../src/server/tables/journal.ts';
import { createTable } from '../src/server/tables/new-table.ts';
import { Rulebook } from '../src/server/tables/rulebook.ts';
import { createStore } from './store.js';

test('upkeep drops no table that is being entered, or in which someone waits', async () => {
  const store = await createStore('sqlite');
  const log = pino({ enabled: false });
  const database = await Database.open(readConfig(store.env), log);
  onTestFinished(() => database.db.destroy().then(store.remove));
  await store.run(`insert into users (id, name, email, "emailVerified", "createdAt", "updatedAt")
    values ('ana', 'Ana', 'ana@example.com', false, '2026-01-01', '2026-01-01')`);
  const journal = new Journal(database, () => undefined);
  const hall = new Hall(database, await Rulebook.open(database.db), journal, log);
  const id = await createTable(hall, 'memory');
  const isKept = () => (hall.dropIdle(), hall.tables.has(id));

  expect([await hall.holding(id, async () => isKept()), isKept()]).toEqual([true, false]);
  for (const type of ['join', 'leave']) {
    await (await hall.open(id)).play('ana', { type });
    expect(isKept()).toBe(type === 'join');
  }
});
