import { callback, object } from '../schema.js';
import { firstVersion, type Store } from './store.js';
import { inTurn } from './turns.js';

/** `localStorage`, React Native's `AsyncStorage`, or the like. Each may answer at once or by promise. */
export interface WebStorage {
  /** The text under a key, or `null`. */
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  /** Stores a string. */
  setItem(key: string, text: string): unknown;
  /** Deletes a key. */
  removeItem(key: string): unknown;
}

const PREFIX = 'recreo:store:';

/**
 * A store on one device, for one writer such as an app. Its puzzles follow the published order and
 * the device's time zone, so that everyone gets the same one.
 *
 * @example
 * ```ts
 * import { webStore } from '@recreo/core/stores';
 *
 * const store = webStore(localStorage);
 * ```
 */
export function webStore(storage: WebStorage): Store {
  object({ getItem: callback(), setItem: callback(), removeItem: callback() })(
    storage,
    'invalid-argument',
    'storage',
  );

  /** An item is its version, a space and its text. */
  async function read(key: string): ReturnType<Store['read']> {
    const item = await storage.getItem(PREFIX + key);
    if (item === null || item === undefined) return null;
    const space = item.indexOf(' ');
    return { text: item.slice(space + 1), version: Number(item.slice(0, space)) };
  }

  const ifCurrent = (
    key: string,
    version: number | null,
    change: () => unknown,
  ): Promise<boolean> =>
    inTurn(storage, key, async () => {
      if (((await read(key))?.version ?? null) !== version) return false;
      await change();
      return true;
    });

  return {
    isOnDevice: true,
    read,
    write: (key, text, version) =>
      ifCurrent(key, version, () =>
        storage.setItem(PREFIX + key, `${version === null ? firstVersion() : version + 1} ${text}`),
      ),
    delete: (key, version) => ifCurrent(key, version, () => storage.removeItem(PREFIX + key)),
  };
}
