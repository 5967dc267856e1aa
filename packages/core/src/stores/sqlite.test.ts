import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { checkStore } from '../testing/index.js';
import { sqliteStore } from './index.js';

/** A store, and another connection to its file, as a second process has. */
function shared(options) {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-sqlite-'));
  const [own, other] = [0, 1].map(() => new Sqlite(join(folder, 'games.sqlite')));
  own.exec('pragma synchronous = off');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { store: sqliteStore(own, options), other };
}

afterEach(() => vi.useRealTimers());

it('keeps the contract of a store', () => checkStore(shared({ table: 'main.own_games' }).store));

it("never gives one key's row for another, after a read that found the file locked", async () => {
  const { store, other } = shared();
  for (const key of ['ana', 'eva']) await store.write(key, `${key}'s game`, null);
  other.exec('begin exclusive');
  const waiting = store.read('ana');
  other.exec('commit');
  const rows = await Promise.all([store.read('eva'), store.read('nobody'), waiting]);
  expect(rows.map((row) => row?.text)).toEqual(["eva's game", undefined, "ana's game"]);
});

it('waits five seconds for a lock, and then works again', async () => {
  vi.useFakeTimers();
  const { store, other } = shared();
  await store.read('a');
  other.exec('begin exclusive');
  const outcome = vi.fn();
  store.write('a', 'first', null).catch(outcome);
  await vi.advanceTimersByTimeAsync(4990);
  expect(outcome).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(20);
  expect(String(outcome.mock.calls)).toContain('database is locked');
  other.exec('commit');
  expect(await store.write('a', 'second', null)).toBe(true);
});

it('rolls a failed write back, and makes its table again if that has gone', async () => {
  const { store, other } = shared();
  await store.read('a');
  await expect(store.write('a', null, null)).rejects.toThrow('NOT NULL');
  other.exec('drop table games');
  expect(await store.write('a', 'text', null)).toBe(true);
});

it.each([
  [{}, {}, 'invalid-argument', 'database.exec'],
  ...['games; drop', ';games', 'a.b.c', '1st', ['games']].map((table) => [
    new Sqlite(':memory:'),
    { table },
    'invalid-options',
    'options.table: expected a name of letters',
  ]),
])('refuses what is no database or no name: %#', (database, options, code, message) => {
  expect(() => sqliteStore(database, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});
