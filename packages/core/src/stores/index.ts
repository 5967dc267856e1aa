/**
 * Stores for SQLite, PostgreSQL, Redis and a device. Each takes your own client, so this package
 * depends on none.
 *
 * @module @recreo/core/stores
 */
export type { ErrorEvents } from './client-errors.js';
export { postgresStore, type PostgresPool } from './postgres.js';
export { redisStore, type RedisClient } from './redis.js';
export type { SqlStoreOptions } from './sql.js';
export { sqliteStore, type SqliteDatabase, type SqliteStatement } from './sqlite.js';
export { memoryStore, type Store } from './store.js';
export { webStore, type WebStorage } from './web.js';
