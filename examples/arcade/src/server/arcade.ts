import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createAuth } from './accounts/auth.js';
import { originsOf, type Config } from './config.js';
import { Database } from './database/database.js';
import { prune } from './database/retention.js';
import { createApp } from './http/app.js';
import { RateLimits } from './rate-limits.js';
import { Peers } from './sockets/peers.js';
import { admitPlayers, createSockets, dismiss } from './sockets/sockets.js';
import { Hall } from './tables/hall.js';
import { Journal } from './tables/journal.js';
import { Rulebook } from './tables/rulebook.js';
import { Upkeep } from './tables/upkeep.js';

/** Runs `work` now and after each pause, never two at once, until the signal. */
async function repeat(pauseMs: number, signal: AbortSignal, work: () => Promise<void>) {
  while (!signal.aborted) {
    await work();
    await wait(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}

/** Starts one process of the arcade, and gives the function that stops it. */
export async function startArcade(config: Config, log: Logger): Promise<() => Promise<void>> {
  const database = await Database.open(config, log);
  const rulebook = await Rulebook.open(database.db);

  // The origins depend on the port, which with PORT=0 is known only once it is taken.
  const server = createServer().listen(config.PORT, config.HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const origins = originsOf(config, port);

  const io = createSockets((origin) => origins.includes(origin ?? ''));
  const peers = config.DATABASE_URL ? new Peers(io, config.DATABASE_URL, log) : null;
  const hall = new Hall(
    database,
    rulebook,
    new Journal(database, (id) => peers?.announce(id)),
    log,
  );
  io.on('tables:moved', (ids: string[]) => ids.forEach((id) => hall.refresh(id)));

  const limits = new RateLimits(config);
  const auth = createAuth({
    config,
    database,
    origins,
    log,
    onSessionEnd: (id) => dismiss(io, id),
  });
  const listener = getRequestListener(
    createApp({ auth, database, hall, limits, log, origins }).fetch,
  );
  server.on('request', (request, response) => void listener(request, response));
  admitPlayers(io, auth, { hall, limits, log });
  io.attach(server);

  const stopping = new AbortController();
  const upkeep = new Upkeep(hall, log);
  const chores = [
    repeat(2000, stopping.signal, () => {
      limits.forgetPast();
      return upkeep.round();
    }),
    repeat(3_600_000, stopping.signal, () =>
      prune(database).catch((err: unknown) => log.warn({ err }, 'old data not deleted')),
    ),
  ];
  log.info({ url: origins[0], port, database: database.engine }, 'listening');

  return async () => {
    stopping.abort();
    // A browser may hold a connection open on which it has asked for nothing.
    const impatience = setTimeout(() => server.closeAllConnections(), 2000);
    await Promise.all([io.close(), ...chores]);
    clearTimeout(impatience);
    await hall.close();
    await Promise.all([peers?.close(), database.db.destroy()]);
  };
}
