// What .ci/with-postgres runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './databases.js';

const [command = '', ...args] = process.argv.slice(2);
const postgres = await startPostgres();
try {
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  const [code] = (await once(spawn(command, args, { env, stdio: 'inherit' }), 'exit')) as unknown[];
  process.exitCode = typeof code === 'number' ? code : 1;
} finally {
  await postgres.remove();
}
