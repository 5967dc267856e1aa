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

const forceDelete = async (good, key) => good.delete(key, (await good.read(key))?.version ?? 0);
/** Gives the key a new version whenever `when` says so of a write that it refuses. */
const touches = (when) => (good) => ({
  async write(key, text, version) {
    if (await good.write(key, text, version)) return true;
    const stored = await good.read(key);
    if (stored && when(version)) await good.write(key, stored.text, stored.version);
    return false;
  },
});
/** A store whose versions count from 1 for each key, and again after a delete. */
function counting() {
  const entries = new Map();
  const isAt = (key, version) => (entries.get(key)?.version ?? null) === version;
  return {
    read: async (key) => entries.get(key) ?? null,
    write: async (key, text, version) =>
      isAt(key, version) && Boolean(entries.set(key, { text, version: (version ?? 0) + 1 })),
    delete: async (key, version) => isAt(key, version) && entries.delete(key),
  };
}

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
  'loses every race': [
    (good, busy = new Map()) => ({
      async write(key, text, version) {
        busy.set(key, [...(busy.get(key) ?? []), text]);
        await Promise.resolve();
        const isAlone = busy.get(key).length === 1;
        queueMicrotask(() => busy.delete(key));
        return isAlone && good.write(key, text, version);
      },
    }),
    'race to create". No write won.',
  ],
  'says that each racer has won': [
    (good) => ({
      write: async (key, text, version) =>
        (await good.write(key, text, version)) || text.startsWith('new/'),
    }),
    'race to create". 12 writes won.',
  ],
  'refuses every write': [() => ({ write: async () => false }), 'A good write to'],
  'stores nothing': [() => ({ write: async () => true }), 'gave null, not { text, version }'],
  'touches a key that it does not create': [
    touches((version) => version === null),
    'created once". A refusal changed',
  ],
  'touches a key that it does not replace': [
    touches((version) => version !== null),
    'current version". A refusal changed',
  ],
  'creates a key and says no': [
    (good) => ({
      write: async (key, text, version) =>
        version === 0 ? !(await good.write(key, text, null)) : good.write(key, text, version),
    }),
    'only null creates a key". A write with version 0 did.',
  ],
  'deletes any version': [
    (good) => ({ delete: (key) => forceDelete(good, key) }),
    'delete needs the current version". Version',
  ],
  'refuses every delete': [() => ({ delete: async () => false }), 'A good delete was refused.'],
  'only says that it deletes': [
    (good) => ({ delete: async (key, version) => (await good.read(key))?.version === version }),
    'The key is still there.',
  ],
  'deletes a missing key': [
    (good) => ({
      delete: async (key, version) => !(await good.read(key)) || good.delete(key, version),
    }),
    'A missing key was deleted.',
  ],
  'takes any version for a deleted key': [
    (good, deleted = new Set()) => ({
      delete: (key, version) => (deleted.add(key), good.delete(key, version)),
      write: async (key, text, version) =>
        good.write(key, text, deleted.has(key) && !(await good.read(key)) ? null : version),
    }),
    'It brought the key back.',
  ],
  'counts from 1 again after a delete': [counting, 'The key began again at version 1.'],
  'takes a key for a path': [byKey((key) => key.replace(/[/:]b$/, '_b')), 'stay apart'],
  'decodes keys': [byKey((key) => key.replace('%2F', '/')), 'stay apart'],
  'drops the zeros before a number': [byKey((key) => key.replace(/:0(\d)$/, ':$1')), 'stay apart'],
  'takes all emoji for one': [byKey((key) => key.replace(/[🟩🟨]/u, '?')), 'stay apart'],
  'rewrites JSON': [byText((text) => text.replace('1.0', '1')), 'as it was'],
  'takes digits for a number': [byText((text) => text.replace(/^0+/, '')), 'holds "7", not "007"'],
  'takes "null" for nothing': [byText((text) => text.replace(/^null$/, '')), 'as it was'],
  'doubles quotes': [byText((text) => text.replace("'", "''")), 'as it was'],
  'changes line ends': [byText((text) => text.replace('\r\n', '\n')), 'as it was'],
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

it.each(['%', '_', '*', '.', '..', "o'hara", '"', '\\', 'a\nb', '__proto__'])(
  'fails a store that cannot keep the key %j, with its error as the cause',
  async (odd) => {
    const good = memoryStore();
    const cause = new Error('bad key');
    const write = (key, ...rest) =>
      key.endsWith(`:${odd}`) ? Promise.reject(cause) : good.write(key, ...rest);
    await expect(checkStore({ ...good, write })).rejects.toMatchObject({ cause });
  },
);
