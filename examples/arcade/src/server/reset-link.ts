/** Prints a link with which the account of an email can choose a new password. */
import { pino } from 'pino';
import { createAuth } from './accounts/auth.js';
import { originsOf, readConfig } from './config.js';
import { Database } from './database/database.js';

const [, , email = ''] = process.argv;
const config = readConfig(process.env);
const log = pino({ level: 'error' }, process.stderr);
const database = await Database.open(config, log);
const links: string[] = [];
const auth = createAuth({
  config,
  database,
  origins: originsOf(config, config.PORT),
  log,
  onSessionEnd: () => undefined,
  sendReset: (_, link) => links.push(link),
});
if (email.includes('@')) await auth.requestReset(email.trim().toLowerCase(), '');
if (links[0]) {
  console.log(links[0]);
} else {
  console.error(`No account has the email "${email}". Usage: reset-link.js <email>`);
  process.exitCode = 1;
}
await database.db.destroy();
