import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@recreo/browsers/free-port';
import { restartable } from '@recreo/browsers/restartable';
import { onTestFinished } from 'vitest';

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-next-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The built site, as its own command starts it, with its clock set to `date`. */
export async function startPaper(date, env = {}) {
  const [PORT, DATA_DIR] = [String(await freePort()), temporaryFolder()];
  const offset = Date.parse(date) - Date.now();
  const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${offset};`;
  const settings = { PORT, DATA_DIR, REDIS_URL: '', WORDLE_SECRET: undefined, ...env };
  const server = await restartable([process.execPath, '--import', clock, 'start.js'], 'Ready', {
    env: { ...process.env, ...settings },
  });
  onTestFinished(server.kill);
  return { ...server, origin: `http://127.0.0.1:${PORT}`, folder: DATA_DIR };
}
