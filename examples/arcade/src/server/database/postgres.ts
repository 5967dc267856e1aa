import pg from 'pg';
import type { Logger } from 'pino';

const ANSWER_MS = 8000;

export function openPool(connectionString: string, max: number, log: Logger): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    keepAlive: true,
    connectionTimeoutMillis: ANSWER_MS,
  });
  // Without these listeners, a lost connection would end the process.
  pool.on('connect', (client) => {
    client.on('error', (err) => log.warn({ err }, 'database connection lost'));
  });
  pool.on('error', () => undefined);
  return pool;
}

/**
 * Closes any connection that is kept waiting, so that a silent database means a refusal and not a
 * hang. pg's `query_timeout` would hand the connection back in the middle of its transaction.
 */
export function limitWaits(pool: pg.Pool): void {
  const timers = new WeakMap<object, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const close = (): void => void (client as unknown as pg.Client).end();
    timers.set(client, setTimeout(close, ANSWER_MS));
  });
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}
