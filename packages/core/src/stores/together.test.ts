import { expect, it, vi } from 'vitest';
import { list, object, integer } from '../schema.js';
import { recordsIn } from './records.js';
import { memoryStore } from './store.js';
import { outcomes } from './stores.fixture.js';
import { together } from './together.js';

function setUp() {
  const real = memoryStore();
  const store = { read: vi.fn(real.read), write: vi.fn(real.write) };
  const records = recordsIn(store, 1, object({ format: integer(), items: list(integer(), 0, 99) }));
  const change = together(records);
  const add = (key, item) =>
    change(key, (stored) => {
      if (item < 0) throw new Error('negative');
      const items = [...(stored?.items ?? []), item];
      return { answer: items, write: { format: 1, items } };
    });
  return { store, records, add };
}

it('stores the calls that wait in one write, without the one that throws', async () => {
  const { store, records, add } = setUp();
  expect(await outcomes([add('a', 1), add('a', -1), add('b', 7), add('a', 2)])).toEqual([
    [1],
    'negative',
    [7],
    [1, 2],
  ]);
  expect([(await records.read('a')).items, store.write.mock.calls.length]).toEqual([[1, 2], 2]);
});

it('answers no call before its write is through, and goes on after a failure', async () => {
  const { store, add } = setUp();
  store.write.mockRejectedValueOnce(new Error('down')).mockRejectedValueOnce(new Error('down'));
  expect(await outcomes([add('a', 1), add('a', 2)])).toEqual(['down', 'down']);
  store.read.mockRejectedValueOnce(new Error('unread'));
  expect(await outcomes([add('a', 3), add('a', 4)])).toEqual(['unread', 'unread']);
  expect(await add('a', 5)).toEqual([5]);
});
