import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@recreo/browsers/free-port';
import { installFromDebian, onPath } from '@recreo/browsers/programs';
import { onTestFinished } from 'vitest';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-next-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A program that can be killed and started again, and that ends with the test. */
async function restartable(command, args, env, ready) {
  let child;
  let exit;
  async function start() {
    child = spawn(command, args, { env: { ...process.env, ...env } });
    exit = once(child, 'exit');
    let printed = '';
    await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (printed += text).includes(ready) && resolve());
      exit.then(() => reject(new Error(`${command} ended: ${printed}`)), reject);
    });
  }
  async function kill() {
    child.kill('SIGKILL');
    await exit;
  }
  onTestFinished(kill);
  await start();
  return { start, kill };
}

/** A private Redis that keeps every write. Debian's is installed if there is none. */
export async function startRedis() {
  if (!onPath('redis-server')) installFromDebian('redis-server');
  const port = String(await freePort());
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', temporaryFolder()];
  const durable = ['--appendonly', 'yes', '--appendfsync', 'always'];
  const server = await restartable('redis-server', [...args, ...durable], {}, 'Ready to accept');
  return { ...server, url: `redis://127.0.0.1:${port}` };
}

/** The built site, as its own command starts it, with its clock set to `date`. */
export async function startPaper(date, env = {}) {
  const [PORT, DATA_DIR] = [String(await freePort()), temporaryFolder()];
  const offset = Date.parse(date) - Date.now();
  const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${offset};`;
  const settings = { PORT, DATA_DIR, REDIS_URL: '', WORDLE_SECRET: undefined, ...env };
  const server = await restartable(
    process.execPath,
    ['--import', clock, 'start.js'],
    settings,
    'Ready',
  );
  return { ...server, origin: `http://127.0.0.1:${PORT}`, folder: DATA_DIR };
}
