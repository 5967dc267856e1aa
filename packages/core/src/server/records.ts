// Every read and write of a store goes through here: as JSON with a format number, and each write
// against the version that was read.
import { RecreoError } from '../error.js';
import { mistake, refuseNewer, within } from '../mistake.js';
import { callback, nullable, object, text, whole, type Schema } from '../schema.js';
import type { Store } from './store.js';
import { inTime, inTurn, isTimeout } from './turns.js';

export const FORMAT = 1;
/** Each conflict is another writer's success, so this many processes may write one key at the same instant. */
const MAX_TRIES = 100;

/** What to answer, and what must be stored first, if anything. */
export interface Change<Value, Answer> {
  readonly answer: Answer;
  readonly write?: Value | undefined;
}

/** The values of one shape in a store. */
export interface Records<Value> {
  read(key: string): Promise<Value | null>;
  /**
   * Calls `decide` with the stored value, and again with a newer one until its write goes through.
   * A write that seemed to fail may have landed, so `decide` must recognise its own work.
   */
  change<Answer>(
    key: string,
    decide: (value: Value | null) => Change<Value, Answer> | Promise<Change<Value, Answer>>,
  ): Promise<Answer>;
}

/** The store itself and not a copy, as its methods may need their `this`. */
export const storeSchema: Schema<Store> = (value, code, field) => {
  object({ read: callback(), write: callback() })(value, code, field);
  return value as Store;
};

function parseJson(stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    throw mistake('invalid-save', 'text', 'JSON', stored);
  }
}

export function recordsIn<Value extends { readonly format: typeof FORMAT }>(
  store: Store,
  schema: Schema<Value>,
): Records<Value> {
  const entrySchema = nullable(object({ text: text(0, Infinity), version: whole(-Infinity) }));

  async function load(key: string): Promise<{ value: Value | null; version: number | null }> {
    const entry = entrySchema(
      await inTime('store.read()', store.read(key)),
      'store-broken',
      'store.read()',
    );
    if (!entry) return { value: null, version: null };
    const place = `store[${key}]`;
    const json = within('invalid-save', place, () => parseJson(entry.text));
    refuseNewer(json, FORMAT, place);
    return { value: schema(json, 'invalid-save', place), version: entry.version };
  }

  return {
    read: async (key) => (await load(key)).value,
    change: (key, decide) =>
      inTurn(store, key, async () => {
        let hasThrown = false;
        for (let tries = 0; tries < MAX_TRIES; tries++) {
          const { value, version } = await load(key);
          const { answer, write } = await decide(value);
          if (!write) return answer;
          try {
            if (await inTime('store.write()', store.write(key, JSON.stringify(write), version)))
              return answer;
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
      }),
  };
}
