import { installFromDebian, onPath } from '@recreo/browsers/programs';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINES } from './store.js';

const UNPACKED = join(import.meta.dirname, '../node_modules/.cache/nginx');

export const findProgram = (name) =>
  onPath(name) ?? [`/usr/sbin/${name}`, join(UNPACKED, 'usr/sbin', name)].find(existsSync);

/** Debian's package is only unpacked, since installing it would start a server on port 80. */
function unpackNginx() {
  if (!onPath('apt-get')) return;
  mkdirSync(UNPACKED, { recursive: true });
  const run = (...command) => execFileSync(command[0], command.slice(1), { cwd: UNPACKED });
  if (process.getuid() === 0) run('apt-get', 'update', '-qq');
  run('apt-get', 'download', '-qq', 'nginx');
  run(
    'dpkg-deb',
    '-x',
    readdirSync(UNPACKED).find((name) => name.endsWith('.deb')),
    '.',
  );
}

/** Gets, before any test runs, the programs that the machine lacks. */
export default function setup() {
  if (!findProgram('nginx')) unpackNginx();
  for (const name of ENGINES.includes('postgres') ? ['openssl', 'pgbouncer'] : ['openssl'])
    if (!findProgram(name)) installFromDebian(name);
}
