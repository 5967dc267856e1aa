import { pino } from 'pino';
import { runArcade } from './arcade.js';
import { readConfig } from './config.js';

const SHUTDOWN_MS = 15_000;

const log = pino({
  // pg hangs its whole client on an error, and with it the database's address.
  redact: { paths: ['err.client', 'err.detail'], remove: true },
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
});

function fail(err: unknown, message: string): never {
  log.fatal({ err }, message);
  process.exit(1);
}

async function untilSignal(): Promise<void> {
  const signal = await new Promise((resolve) =>
    process.on('SIGINT', resolve).on('SIGTERM', resolve),
  );
  log.info({ signal }, 'stopping');
  setTimeout(() => fail(new Error('Timed out.'), 'could not stop'), SHUTDOWN_MS);
}

try {
  const config = readConfig(process.env);
  log.level = config.LOG_LEVEL;
  await runArcade(config, log, untilSignal);
  log.info('stopped');
  process.exit(0);
} catch (error) {
  fail(error, 'could not run');
}
