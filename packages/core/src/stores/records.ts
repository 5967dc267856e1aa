// Every read and write of a store goes through here: as JSON with a format number, and each write
// against the version that was read.
import { RecreoError } from '../error.js';
import { fieldError, refuseNewer, within } from '../field-error.js';
import { nullable, object, string, integer, type Schema } from '../schema.js';
import type { Store } from './store.js';
import { inTime, inTurn, isTimeout } from './turns.js';

/** Each conflict is another writer's success, so this many processes may write one key at once. */
const MAX_TRIES = 100;

/** What to answer, and what must be stored first, if anything. Writing `null` deletes the key. */
export interface Change<Value, Answer> {
  readonly answer: Answer;
  readonly write?: Value | null | undefined;
}

export type Decide<Value, Answer> = (
  value: Value | null,
) => Change<Value, Answer> | Promise<Change<Value, Answer>>;

/** The values of one shape in a store. */
export interface Records<Value> {
  read(key: string): Promise<Value | null>;
  /**
   * Calls `decide` with the stored value, and again with a newer one until its write goes through.
   * A write that seemed to fail may have landed, so `decide` must recognise its own work.
   *
   * @param isLikelyNew - Saves the first read, by trying as if nothing were stored.
   */
  change<Answer>(
    key: string,
    decide: Decide<Value, Answer>,
    isLikelyNew?: boolean,
  ): Promise<Answer>;
  /** Deletes a key, whatever it holds. */
  delete(key: string): Promise<void>;
}

interface Entry {
  readonly text: string;
  readonly version: number;
}

function parseJson(stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    throw fieldError('invalid-save', 'text', 'JSON', stored);
  }
}

export function requireDelete(
  store: Store,
): asserts store is Required<Pick<Store, 'delete'>> & Store {
  if (store.delete) return;
  const message = 'store.delete: erasing needs a store that can delete, as those that ship can.';
  throw new RecreoError('invalid-options', message);
}

/** @param format - The newest that `schema` reads. */
export function recordsIn<Value>(
  store: Store,
  format: number,
  schema: Schema<Value>,
): Records<Value> {
  const entrySchema = nullable(
    object<Entry>({ text: string(0, Infinity), version: integer(-Infinity) }),
  );

  const load = async (key: string): Promise<Entry | null> =>
    entrySchema(await inTime('store.read()', store.read(key)), 'store-broken', 'store.read()');

  function parse(key: string, entry: Entry | null): Value | null {
    if (!entry) return null;
    const place = `store[${key}]`;
    const json = within('invalid-save', place, () => parseJson(entry.text));
    refuseNewer(json, format, place);
    return schema(json, 'invalid-save', place);
  }

  function put(key: string, value: Value | null, entry: Entry | null): Promise<boolean> | boolean {
    if (value !== null)
      return inTime(
        'store.write()',
        store.write(key, JSON.stringify(value), entry?.version ?? null),
      );
    requireDelete(store);
    return !entry || inTime('store.delete()', store.delete(key, entry.version));
  }

  async function retry<Answer>(
    key: string,
    decide: (entry: Entry | null) => ReturnType<Decide<Value, Answer>>,
    isLikelyNew = false,
  ): Promise<Answer> {
    let hasThrown = false;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const entry = isLikelyNew && tries === 0 ? null : await load(key);
      const { answer, write } = await decide(entry);
      if (write === undefined) return answer;
      try {
        if (await put(key, write, entry)) return answer;
      } catch (error) {
        // The next read tells whether it landed. A second failure means that the store is down.
        if (hasThrown || isTimeout(error)) throw error;
        hasThrown = true;
      }
    }
    const causes = 'Too many write to it at once, or the store is at fault: try checkStore.';
    throw new RecreoError(
      'store-conflict',
      `store[${key}]: ${MAX_TRIES} writes in a row were refused. ${causes}`,
    );
  }

  return {
    read: async (key) => parse(key, await load(key)),
    change: (key, decide, isLikelyNew) =>
      inTurn(store, key, () => retry(key, (entry) => decide(parse(key, entry)), isLikelyNew)),
    delete: (key) =>
      inTurn(store, key, () => retry(key, () => ({ answer: undefined, write: null }))),
  };
}
