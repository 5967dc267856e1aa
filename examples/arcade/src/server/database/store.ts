import type { Store } from '@recreo/core/server';
import { randomInt } from 'node:crypto';
import type { Db } from './schema.js';

/**
 * The library's own stores take a driver's client. On SQLite the site has one connection, and their
 * statements would land inside whichever transaction was open, so this one queues with the rest.
 */
export const storeIn = (db: Db): Store => ({
  async read(key) {
    const entries = db.selectFrom('dailies').select(['text', 'version']);
    return (await entries.where('key', '=', key).executeTakeFirst()) ?? null;
  },
  async write(key, text, version) {
    // A random first version keeps a write from before a delete from fitting the key again.
    const written =
      version === null
        ? db
            .insertInto('dailies')
            .values({ key, text, version: randomInt(2 ** 30) })
            .onConflict((conflict) => conflict.doNothing())
            .returning('key')
        : db
            .updateTable('dailies')
            .set({ text, version: version + 1 })
            .where((where) => where.and({ key, version }))
            .returning('key');
    return (await written.execute()).length > 0;
  },
  async delete(key, version) {
    const entry = db.deleteFrom('dailies').where((where) => where.and({ key, version }));
    return (await entry.returning('key').execute()).length > 0;
  },
});
