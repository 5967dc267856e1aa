import { expect, it } from 'vitest';
import { memoryStore } from '../server/index.js';
import { checkStore } from './index.js';

const byKey = (change) => (good) => ({
  read: (key) => good.read(change(key)),
  write: (key, text, version) => good.write(change(key), text, version),
});
const byText = (change) => (good) => ({
  write: (key, text, version) => good.write(key, change(text), version),
});
const force = async (good, key, text) =>
  good.write(key, text, (await good.read(key))?.version ?? null);
const overwrites = (when) => (good) => ({
  async write(key, text, version) {
    const stored = (await good.read(key))?.version ?? null;
    return when(version, stored) ? force(good, key, text) : good.write(key, text, version);
  },
});

/** Compares, waits, and then writes whatever has happened meanwhile. */
const checksThenWrites = (when) => (good) => ({
  async write(key, text, version) {
    if (!when(version)) return good.write(key, text, version);
    if (((await good.read(key))?.version ?? null) !== version) return false;
    while (!(await force(good, key, text)));
    return true;
  },
});

const BROKEN = {
  'gives undefined for a missing key': [
    (good) => ({ read: async (key) => (await good.read(key)) ?? undefined }),
    'reads as null',
  ],
  'gives versions as text': [
    (good) => ({
      read: (key) => good.read(key).then((got) => got && { ...got, version: `${got.version}` }),
    }),
    'not an integer',
  ],
  'answers with a count of rows': [
    (good) => ({ write: (...given) => good.write(...given).then(Number) }),
    'not true or false',
  ],
  'keeps its version': [
    (good) => ({
      read: (key) => good.read(key).then((got) => got && { ...got, version: 1 }),
      write: (key, text) => force(good, key, text),
    }),
    'new version',
  ],
  'reads from a cache': [
    (good, cache = {}) => ({ read: async (key) => (cache[key] ??= await good.read(key)) }),
    'new version',
  ],
  'upserts on creation': [overwrites((version) => version === null), 'created once'],
  'ignores the version': [overwrites((version) => version !== null), 'current version'],
  'takes a later version': [overwrites((version, stored) => version > stored), 'current version'],
  'takes 0 for null': [overwrites((version) => version === 0), 'only null creates'],
  'throws on a duplicate key': [
    (good) => ({
      write: async (...given) => (await good.write(...given)) || Promise.reject(Error('UNIQUE')),
    }),
    'created once". UNIQUE',
  ],
  'races to create': [checksThenWrites((version) => version === null), 'race to create'],
  'races to replace': [checksThenWrites((version) => version !== null), 'race to replace'],
  'ignores case': [byKey((key) => key.toLowerCase()), 'stay apart'],
  'ignores trailing spaces': [byKey((key) => key.trimEnd()), 'stay apart'],
  'normalises keys': [byKey((key) => key.normalize()), 'stay apart'],
  'cuts keys': [byKey((key) => key.slice(0, 255)), 'stay apart'],
  'cuts texts': [byText((text) => text.slice(0, 65_535)), 'as it was'],
  'trims texts': [byText((text) => text.trim()), 'as it was'],
  'loses emoji': [byText((text) => text.replace(/🟩/u, '?')), 'as it was'],
  'takes an empty text for none': [
    (good) => ({ read: (key) => good.read(key).then((got) => (got?.text ? got : null)) }),
    'as it was',
  ],
};

it('passes a sound store, twice, and one whose versions begin at 0', async () => {
  const good = memoryStore();
  await checkStore(good);
  await checkStore(good);
  await checkStore({
    read: (key) => good.read(key).then((got) => got && { ...got, version: got.version - 1 }),
    write: (key, text, version) => good.write(key, text, version === null ? null : version + 1),
  });
});

it.each(Object.entries(BROKEN))('fails a store that %s', async (_, [spoil, message]) => {
  const good = memoryStore();
  await expect(checkStore({ ...good, ...spoil(good) })).rejects.toMatchObject({
    code: 'store-broken',
    message: expect.stringContaining(message),
  });
});
