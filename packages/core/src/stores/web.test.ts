import { EventEmitter } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { device } from '../local/device.fixture.js';
import { checkStore } from '../testing/index.js';
import { outliveErrors } from './client-errors.js';
import { webStore } from './index.js';

it.each([
  ['at once', (value) => value],
  ['by promise, with undefined for nothing', async (value) => value ?? undefined],
])('keeps the contract of a store on a storage that answers %s', (_, answer) => {
  const { storage } = device();
  return checkStore(webStore({ ...storage, getItem: (key) => answer(storage.getItem(key)) }));
});

it('stores a version and a text under a prefix', async () => {
  const { storage, items } = device();
  const store = webStore(storage);
  await store.write('a', 'some text', null);
  expect([store.isOnDevice, ...items]).toEqual([
    true,
    ['recreo:store:a', expect.stringMatching(/^\d+ some text$/)],
  ]);
  expect(() => webStore({})).toThrow(
    expect.objectContaining({
      code: 'invalid-argument',
      message: expect.stringMatching(/^storage\.getItem/),
    }),
  );
});

it("logs a client's lost connection, unless its owner listens", () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  for (const client of [new EventEmitter(), new EventEmitter().on('error', () => {})]) {
    outliveErrors(client);
    client.emit('error', new Error('lost'));
  }
  for (const client of [{}, { listenerCount: () => 0 }]) outliveErrors(client);
  expect(logged.mock.calls).toEqual([['Error: lost']]);
});
