import { callback, object, optional, type Schema } from '../schema.js';
import { randomSeed } from '../system.js';

/**
 * Where games are kept: any database that can write a string only if nobody else has since it was
 * read. `checkStore`, in `@recreo/core/testing`, checks one.
 */
export interface Store {
  /** The latest text under a key, or `null`. Each write gives it a version that it never had. */
  read(key: string): Promise<{ text: string; version: number } | null>;
  /** Writes only if the stored version is still `version` (`null`: nothing stored), and says whether it did. */
  write(key: string, text: string, version: number | null): Promise<boolean>;
  /**
   * Deletes only if the stored version is still `version`, and says whether it did. A key that is
   * created again must not repeat its versions. Erasing a player needs it.
   */
  delete?(key: string, version: number): Promise<boolean>;
  /** Set by a store that no other player shares. Its puzzles follow the published order and the device's zone. */
  readonly isOnDevice?: boolean;
}

/** The store itself and not a copy, as its methods may need their `this`. */
export const storeSchema: Schema<Store> = (value, code, field) => {
  object({ read: callback(), write: callback(), delete: optional(callback()) })(value, code, field);
  return value as Store;
};

/**
 * A new key's version. It is random, so that a write from before a delete does not fit the key once
 * it is created again, and it leaves a billion writes of room in a 32-bit column.
 */
export const firstVersion = (): number => (parseInt(randomSeed().slice(0, 7), 36) % 2 ** 30) + 1;

/**
 * A {@link Store} that lasts as long as its process, for tests and for trying things out.
 *
 * @example
 * ```ts
 * import { memory } from '@recreo/core';
 * import { createHost, memoryStore } from '@recreo/core/server';
 *
 * const host = createHost(memory(), { store: memoryStore() });
 * ```
 */
export function memoryStore(): Store {
  const entries = new Map<string, { text: string; version: number }>();
  const isAt = (key: string, version: number | null): boolean =>
    (entries.get(key)?.version ?? null) === version;
  let writes = 0;
  return {
    read(key) {
      const entry = entries.get(key);
      return Promise.resolve(entry ? { ...entry } : null);
    },
    write(key, text, version) {
      const isCurrent = isAt(key, version);
      if (isCurrent) entries.set(key, { text, version: ++writes });
      return Promise.resolve(isCurrent);
    },
    delete: (key, version) => Promise.resolve(isAt(key, version) && entries.delete(key)),
  };
}
