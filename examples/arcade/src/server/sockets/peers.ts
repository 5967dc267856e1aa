import { createAdapter } from '@socket.io/postgres-adapter';
import type pg from 'pg';
import type { Logger } from 'pino';
import { hearsNotifications, openPool } from '../database/postgres.js';
import type { Sockets } from './sockets.js';

/** So many ids fit in one NOTIFY. */
const IDS_A_MESSAGE = 150;

/**
 * The other processes on the same PostgreSQL. They are told only which tables have moved, and read
 * the moves from the database, so a lost message costs a delay and nothing more.
 */
export class Peers {
  private readonly pool: pg.Pool;
  private readonly moved = new Set<string>();

  constructor(
    private readonly io: Sockets,
    url: string,
    private readonly log: Logger,
  ) {
    const pool = (this.pool = openPool(url, 4, log));
    // The adapter never hands back a listening connection that it has lost, and would drain the pool.
    async function connect(): Promise<pg.PoolClient> {
      const client = await pool.connect();
      client.once('end', () => client.release(true));
      return client;
    }
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- it uses only these two
    const lender = { connect, query: pool.query.bind(pool) } as pg.Pool;
    io.adapter(
      createAdapter(lender, { errorHandler: (err) => log.warn({ err }, 'peers not told') }),
    );
  }

  /** Says so if notifications do not arrive. The site works without them, only more slowly. */
  async check(): Promise<void> {
    if (await hearsNotifications(this.pool)) return;
    this.log.warn(
      'NOTIFY does not arrive, as through PgBouncer in transaction mode, so other processes will ' +
        'hear of a move or a log-out up to 2 s late. Set DATABASE_LISTEN_URL to PostgreSQL itself.',
    );
  }

  announce(table: string): void {
    if (this.moved.size === 0) setTimeout(() => this.flush(), 5);
    this.moved.add(table);
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private flush(): void {
    const ids = [...this.moved];
    this.moved.clear();
    while (ids.length > 0) this.io.serverSideEmit('tables:moved', ids.splice(0, IDS_A_MESSAGE));
  }
}
