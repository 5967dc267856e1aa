import { afterEach, expect, it, vi } from 'vitest';
import { integer, object } from '../schema.js';
import { recordsIn } from './records.js';
import { memoryStore } from './store.js';
import { outcomes } from './stores.fixture.js';
import { together } from './together.js';

afterEach(() => vi.useRealTimers());

function setUp() {
  const real = memoryStore();
  const store = { read: vi.fn(real.read), write: vi.fn(real.write), delete: vi.fn(real.delete) };
  const records = recordsIn(store, 1, object({ format: integer(), count: integer() }));
  return { real, store, records };
}
const countUp = (stored) => {
  const count = (stored?.count ?? 0) + 1;
  return { answer: count, write: { format: 1, count } };
};
const silence = () => new Promise(() => undefined);

it('deletes a key whatever it holds, and makes no call to delete one that is missing', async () => {
  const { real, store, records } = setUp();
  await real.write('a', 'not JSON', null);
  await expect(records.read('a')).rejects.toMatchObject({ code: 'invalid-save' });
  store.delete.mockResolvedValueOnce(false);
  await records.delete('a');
  await records.delete('a');
  expect([await records.read('a'), store.delete.mock.calls.length]).toEqual([null, 2]);
});

it('needs a store that can delete', async () => {
  const { read, write } = memoryStore();
  await expect(recordsIn({ read, write }, 1, object({})).delete('a')).rejects.toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining('store.delete'),
  });
});

it('creates a key that is likely new without a read, and reads it if it was not new', async () => {
  const { store, records } = setUp();
  expect([await records.change('a', countUp, true), store.read.mock.calls.length]).toEqual([1, 0]);
  expect([await records.change('a', countUp, true), store.read.mock.calls.length]).toEqual([2, 1]);
});

it('gives up after a hundred refused writes, and says where to look', async () => {
  const { store, records } = setUp();
  store.write.mockResolvedValue(false);
  await expect(records.change('a', countUp)).rejects.toThrow(/^store\[a\]: 100 writes.*checkStore/);
  expect(store.write).toHaveBeenCalledTimes(100);
});

it('goes on with the calls that wait behind one that fails', async () => {
  const { store, records } = setUp();
  store.read.mockRejectedValueOnce(new Error('down'));
  const calls = [1, 2, 3].map(() => records.change('a', countUp));
  expect(await outcomes(calls)).toEqual(['down', 1, 2]);
});

it('keeps a later call behind one that still waits, when the first has ended', async () => {
  const { store, records } = setUp();
  const first = records.change('a', countUp);
  const second = records.change('a', countUp);
  await first;
  expect(await Promise.all([second, records.change('a', countUp)])).toEqual([2, 3]);
  expect(store.write).toHaveBeenCalledTimes(3);
});

it.each(['read', 'write', 'delete'])(
  'ends all who wait behind a silent %s at one time',
  async (name) => {
    vi.useFakeTimers();
    const { real, store, records } = setUp();
    await real.write('a', '{ "format": 1, "count": 1 }', null);
    store[name].mockImplementationOnce(silence);
    const first = name === 'delete' ? records.delete('a') : records.change('a', countUp);
    const said = outcomes([first, records.change('a', countUp)]);
    await vi.advanceTimersByTimeAsync(5000);
    expect(await said).toEqual(Array(2).fill(`store.${name}() gave no answer in 5000 ms.`));
  },
);

it('writes 32 waiting calls together, and fails only those with a write that fails', async () => {
  const { store, records } = setUp();
  const change = together(records);
  store.write.mockRejectedValueOnce(new Error('down')).mockRejectedValueOnce(new Error('down'));
  const calls = Array.from({ length: 34 }, () => change('a', countUp));
  expect(await outcomes(calls)).toEqual([...Array(32).fill('down'), 1, 2]);
});
