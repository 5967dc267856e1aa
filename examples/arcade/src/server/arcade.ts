import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createAuth } from './accounts/auth.js';
import { resetSender } from './accounts/mail.js';
import { deleteExpiredClasses } from './classes/rooms.js';
import { originsOf, type Config } from './config.js';
import { openDailies } from './dailies.js';
import { Database } from './database/database.js';
import { prune } from './database/retention.js';
import { claimSqlite } from './database/sqlite.js';
import { createApp } from './http/app.js';
import { listenerOf } from './http/listener.js';
import { recountOldTables } from './rankings/recount.js';
import { RateLimits } from './rate-limits.js';
import { Peers } from './sockets/peers.js';
import { admitPlayers, closeEndedSockets, closeSockets, createSockets } from './sockets/sockets.js';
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

/** Runs one process of the arcade, until the promise that `untilStopped` gives is fulfilled. */
export async function runArcade(
  config: Config,
  log: Logger,
  untilStopped: () => Promise<void>,
): Promise<void> {
  const { DATABASE_URL, DATABASE_LISTEN_URL } = config;
  const releaseFile = DATABASE_URL ? null : claimSqlite(config.DATA_DIR);
  const database = await Database.open(config, log);
  const rulebook = await Rulebook.open(database.db);

  // The origins depend on the port, which with PORT=0 is known only once it is taken.
  const server = createServer().listen(config.PORT, config.HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const origins = originsOf(config, port);

  const io = createSockets((origin) => origins.includes(origin ?? ''));
  const peers = DATABASE_URL ? new Peers(io, DATABASE_LISTEN_URL ?? DATABASE_URL, log) : null;
  const hall = new Hall(
    database,
    rulebook,
    new Journal(database, (id) => peers?.announce(id)),
    log,
  );
  io.on('tables:moved', (ids: string[]) => ids.forEach((id) => hall.refresh(id)));

  const limits = new RateLimits(config);
  const onSessionEnd = (session: string): void => closeSockets(io, session);
  const sendReset = resetSender(config, log);
  const auth = createAuth({ config, database, origins, log, onSessionEnd, sendReset });
  const dailies = openDailies(database, auth, config.TIME_ZONE, log);
  const services = { auth, dailies, database, hall, limits, log, origins };
  server.on('request', listenerOf(createApp({ ...services, closeSockets: onSessionEnd }).fetch));
  admitPlayers(io, auth, { hall, limits, log });
  io.attach(server);

  const stopping = new AbortController();
  const upkeep = new Upkeep(hall, log);
  const { signal } = stopping;
  const warn = (message: string) => (err: unknown) => log.warn({ err }, message);
  const chores = [
    repeat(2000, signal, async () => {
      limits.forgetPast();
      await closeEndedSockets(io, database).catch(warn('sessions not checked'));
      await upkeep.round();
    }),
    repeat(60_000, signal, () => deleteExpiredClasses(hall).catch(warn('classes not deleted'))),
    repeat(3_600_000, signal, async () => {
      await prune(database).catch(warn('old data not deleted'));
      await recountOldTables(hall, signal).catch(warn('old tables not recounted'));
    }),
  ];
  await peers?.check();
  // Whoever reads that it is listening may stop it at once.
  const stopped = untilStopped();
  log.info({ url: origins[0], port, database: database.engine }, 'listening');
  // The log is JSON, for a program to read. A person at a terminal needs only the address.
  if (process.stdout.isTTY) console.log(`\nRecreo is at ${origins[0]} (Ctrl+C stops it).\n`);

  await stopped;
  stopping.abort();
  // A browser may hold a connection open on which it has asked for nothing.
  const impatience = setTimeout(() => server.closeAllConnections(), 2000);
  await Promise.all([io.close(), ...chores]);
  clearTimeout(impatience);
  await hall.close();
  await Promise.all([peers?.close(), database.db.destroy()]);
  releaseFile?.();
}
