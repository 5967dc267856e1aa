import { RecreoError } from '../error.js';
import { show } from '../field-error.js';
import { isRecord } from '../schema.js';
import type { Store } from '../stores/store.js';
import { randomSeed } from '../system.js';
import { demand, messageOf } from './demand.js';

const RACERS = 12;
const LONG = 'k'.repeat(900);

/** Keys that a collation, a pattern, a path or a short column would confuse. */
const KEYS = [
  'n',
  'N',
  'n ',
  'ñ',
  'n\u0303',
  '🟩',
  '🟨',
  '1',
  '01',
  '%',
  '_',
  '*',
  '.',
  '..',
  'a/b',
  'a:b',
  'a%2Fb',
  "o'hara",
  '"',
  '\\',
  'a\nb',
  '__proto__',
  `${LONG}1`,
  `${LONG}2`,
];

/** Texts that a client which parses, trims, escapes or cuts would change. */
const TEXTS = [
  '',
  ' a ',
  '007',
  'null',
  '{"b": 1.0, "a": 2}',
  `it's "so" \\n $1 ? %s`,
  'a\r\nb\t',
  'cañón n\u0303 🟩',
  'ñ'.repeat(500_000),
];

/** Reads a key that must hold `text`, and gives its version. */
async function versionOf(store: Store, key: string, text: string): Promise<number> {
  const entry: unknown = await store.read(key);
  demand(isRecord(entry), `Reading ${show(key)} gave ${show(entry)}, not { text, version }.`);
  demand(entry.text === text, `${show(key)} holds ${show(entry.text)}, not ${show(text)}.`);
  demand(Number.isInteger(entry.version), `The version ${show(entry.version)} is not an integer.`);
  return entry.version as number;
}

async function write(store: Store, key: string, text: string, version: number | null) {
  const isWritten: unknown = await store.write(key, text, version);
  demand(typeof isWritten === 'boolean', `A write gave ${show(isWritten)}, not true or false.`);
  return isWritten;
}

/** Makes a write that must go through, and gives the new version. */
async function put(store: Store, key: string, text: string, version: number | null) {
  demand(await write(store, key, text, version), `A good write to ${show(key)} was refused.`);
  return versionOf(store, key, text);
}

async function race(store: Store, key: string, version: number | null): Promise<number> {
  const texts = Array.from({ length: RACERS }, (_, index) => `${version ?? 'new'}/${index}`);
  const outcomes = await Promise.all(texts.map((text) => write(store, key, text, version)));
  const [winner, ...others] = texts.filter((_, index) => outcomes[index]);
  demand(winner !== undefined, 'No write won.');
  demand(others.length === 0, `${others.length + 1} writes won.`);
  return versionOf(store, key, winner);
}

const RULES: Readonly<Record<string, (store: Store, key: string) => Promise<void>>> = {
  async 'a missing key reads as null'(store, key) {
    const entry: unknown = await store.read(key);
    demand(entry === null, `It gave ${show(entry)}.`);
  },
  async 'every write gives a new version'(store, key) {
    const versions: number[] = [];
    // A string comes twice and comes back, as a version that is made from the text would too.
    for (const text of 'aababbabbaab')
      versions.push(await put(store, key, text, versions.at(-1) ?? null));
    demand(new Set(versions).size === versions.length, `The versions were ${versions.join()}.`);
  },
  async 'a key is created once'(store, key) {
    const version = await put(store, key, 'first', null);
    demand(!(await write(store, key, 'second', null)), 'A write with null replaced a text.');
    demand((await versionOf(store, key, 'first')) === version, 'A refusal changed the version.');
  },
  async 'a write needs the current version'(store, key) {
    const stale = await put(store, key, 'first', null);
    const version = await put(store, key, 'second', stale);
    for (const other of [stale, version + 1000]) {
      const fault = `Version ${other} was taken for ${version}.`;
      demand(!(await write(store, key, 'third', other)), fault);
    }
    demand((await versionOf(store, key, 'second')) === version, 'A refusal changed the version.');
  },
  async 'only null creates a key'(store, key) {
    for (const version of [0, 1]) {
      const isCreated = (await write(store, key, 'a', version)) || (await store.read(key)) !== null;
      demand(!isCreated, `A write with version ${version} did.`);
    }
  },
  async 'one write wins a race to create'(store, key) {
    for (let round = 0; round < 5; round++) await race(store, `${key}${round}`, null);
  },
  async 'one write wins a race to replace'(store, key) {
    let version = await put(store, key, 'first', null);
    for (let round = 0; round < 5; round++) version = await race(store, key, version);
  },
  async 'a delete needs the current version'(store, key) {
    if (!store.delete) return;
    const stale = await put(store, key, 'first', null);
    const version = await put(store, key, 'second', stale);
    demand(!(await store.delete(key, stale)), `Version ${stale} was taken for ${version}.`);
    await versionOf(store, key, 'second');
    demand(await store.delete(key, version), 'A good delete was refused.');
    demand((await store.read(key)) === null, 'The key is still there.');
    demand(!(await store.delete(key, version)), 'A missing key was deleted.');
  },
  async 'no stale write lands after a delete'(store, key) {
    if (!store.delete) return;
    const stale = await put(store, key, 'first', null);
    await store.delete(key, stale);
    demand(!(await write(store, key, 'stale', stale)), 'It brought the key back.');
    await put(store, key, 'second', null);
    demand(!(await write(store, key, 'stale', stale)), `The key began again at version ${stale}.`);
  },
  async 'different keys stay apart'(store, prefix) {
    for (const [index, key] of KEYS.entries()) await put(store, prefix + key, `#${index}`, null);
    for (const [index, key] of KEYS.entries()) await versionOf(store, prefix + key, `#${index}`);
  },
  async 'a string comes back as it was'(store, key) {
    let version: number | null = null;
    for (const [index, text] of TEXTS.entries()) {
      await put(store, `${key}${index}`, text, null);
      version = await put(store, key, text, version);
    }
  },
};

/**
 * Checks a `Store` against what hosts rely on: versions, races, deletes, odd keys and texts of a megabyte.
 * It works in any test runner, and leaves some fifty keys that begin with `recreo-check:`.
 *
 * @throws `RecreoError` with the code `store-broken`, the rule's name and what happened.
 * @example
 * ```ts
 * import { memoryStore } from '@recreo/core/server';
 * import { checkStore } from '@recreo/core/testing';
 *
 * await checkStore(memoryStore());
 * ```
 */
export async function checkStore(store: Store): Promise<void> {
  const run = randomSeed().slice(-10);
  for (const [index, [rule, check]] of Object.entries(RULES).entries()) {
    try {
      await check(store, `recreo-check:${run}:${index}:`);
    } catch (cause) {
      const message = `The store breaks the rule "${rule}". ${messageOf(cause)}`;
      throw new RecreoError('store-broken', message, { cause });
    }
  }
}
