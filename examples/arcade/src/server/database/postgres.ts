import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import pg from 'pg';
import type { Logger } from 'pino';

const ANSWER_MS = 8000;
const NOTIFICATION_MS = 3000;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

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

/** Connects once. Unlike psql, pg checks the certificate under `sslmode=require`, which surprises. */
export async function checkConnection(pool: pg.Pool): Promise<void> {
  try {
    await pool.query('select 1');
  } catch (error) {
    if (!UNTRUSTED.test(String((error as { code?: unknown }).code))) throw error;
    throw new Error(
      "The database's certificate is not trusted. Add sslrootcert=<its file> to DATABASE_URL, " +
        'or use sslmode=no-verify to encrypt without checking who answers.',
      { cause: error },
    );
  }
}

/** Whether a connection hears what another notifies. Through a transaction pooler it does not. */
export async function hearsNotifications(pool: pg.Pool): Promise<boolean> {
  const channel = `"${randomUUID()}"`;
  const listener = await pool.connect();
  try {
    await listener.query(`listen ${channel}`);
    const signal = AbortSignal.timeout(NOTIFICATION_MS);
    const heard = once(listener, 'notification', { signal }).then(Boolean, () => false);
    await pool.query(`notify ${channel}`);
    return await heard;
  } finally {
    listener.release(true);
  }
}
