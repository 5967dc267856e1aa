// Private database servers on loopback. Debian's are installed if there are none.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort } from './free-port.js';
import { installFromDebian, onPath } from './programs.js';
import { restartable, type Restartable } from './restartable.js';

export interface Database extends Restartable {
  readonly url: string;
  /** Ends it, and deletes its files. */
  remove(this: void): Promise<void>;
}

export interface DatabaseOptions {
  /** Whether a write waits for the disk. The default is that it does. */
  readonly isDurable?: boolean;
}

const NOBODY = 65534;
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const temporaryFolder = (): string => mkdtempSync(join(tmpdir(), 'recreo-database-'));

const database = (server: Restartable, url: string, folder: string): Database => ({
  ...server,
  url,
  async remove() {
    await server.kill();
    rmSync(folder, { recursive: true });
  },
});

export async function startRedis({ isDurable = true }: DatabaseOptions = {}): Promise<Database> {
  if (!onPath('redis-server')) installFromDebian('redis-server');
  const [folder, port] = [temporaryFolder(), String(await freePort())];
  const place = ['--bind', '127.0.0.1', '--port', port, '--dir', folder];
  const log = ['--appendonly', 'yes', '--appendfsync', isDurable ? 'always' : 'everysec'];
  const server = await restartable(['redis-server', ...place, ...log], 'Ready to accept');
  return database(server, `redis://127.0.0.1:${port}`, folder);
}

/** Debian keeps PostgreSQL's programs off PATH. */
function findInitdb(): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort() : [];
  const paths = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin/initdb'));
  return onPath('initdb') ?? paths.findLast(existsSync);
}

export async function startPostgres({ isDurable = true }: DatabaseOptions = {}): Promise<Database> {
  if (!findInitdb()) installFromDebian('postgresql');
  if (!onPath('pkill')) installFromDebian('procps');
  const initdb = findInitdb();
  if (!initdb) throw new Error("PostgreSQL's initdb is not on PATH.");

  const [folder, port, password] = [temporaryFolder(), String(await freePort()), randomUUID()];
  writeFileSync(join(folder, 'password'), password);
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...owner };
  const access = ['-U', 'recreo', '-A', 'scram-sha-256', '--pwfile', 'password'];
  const text = ['-E', 'UTF8', '--locale', 'C'];
  execFileSync(initdb, ['-D', 'data', ...access, ...text, '--no-sync'], options);

  const place = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''];
  const settings = [
    '--max_connections=200',
    // A killed server would leave the other kinds behind.
    '--dynamic_shared_memory_type=mmap',
    `--synchronous_commit=${isDurable ? 'on' : 'off'}`,
  ];
  const server = await restartable(
    [join(dirname(initdb), 'postgres'), ...place, ...settings],
    'ready to accept connections',
    options,
  );
  return database(server, `postgres://recreo:${password}@127.0.0.1:${port}/postgres`, folder);
}
