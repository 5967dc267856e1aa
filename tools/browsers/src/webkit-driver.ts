// WebKitGTK's WebDriver server. It has no headless mode, so it gets a display and a bus of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from './free-port.js';
import { installFromDebian, onPath } from './programs.js';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'];
const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'];
const START_MS = 120_000;

/** A bus that starts no services. A desktop's document portal would mount a file system in our folder. */
const BUS = `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <auth>EXTERNAL</auth>
  <policy context="default">
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
    <allow own="*"/>
  </policy>
</busconfig>`;

export interface Driver {
  /** The path of the browser that it drives. */
  readonly browser: string;
  /** Posts a body, or uses the method that stands in its place. Throws the driver's errors. */
  send(path: string, body: object | 'GET' | 'DELETE'): Promise<unknown>;
  stop(): Promise<void>;
}

/** Debian keeps the browser off PATH, in the library folder of the machine's architecture. */
const findBrowser = (): string | undefined =>
  process.env.WEBKIT_BIN ??
  (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
    .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
    .find((path) => existsSync(path));

function ensureWebKit(): string {
  const find = (): string | undefined =>
    PROGRAMS.every((name) => onPath(name)) ? findBrowser() : undefined;
  if (!find()) installFromDebian(...PACKAGES);
  const browser = find();
  if (browser === undefined)
    throw new Error(`WebKit was not found. On Debian or Ubuntu, install ${PACKAGES.join(' ')}.`);
  return browser;
}

export async function startDriver(): Promise<Driver> {
  const browser = ensureWebKit();
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'recreo-webkit-'));
  const display = ['-a', '-f', join(folder, 'Xauthority'), '-s', '-screen 0 2000x1300x24'];
  writeFileSync(join(folder, 'bus.conf'), BUS);
  const bus = ['dbus-run-session', `--config-file=${join(folder, 'bus.conf')}`, '--'];
  const server = ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // In a process group of its own, so that one signal ends the display, the bus and the browser.
  const child = spawn('xvfb-run', [...display, ...bus, ...server], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, NO_AT_BRIDGE: '1' },
  });
  // The browser's processes inherit the pipe, so it closes only when none can write to the folder.
  child.stdout.resume();
  const exited = once(child, 'close');
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const kill = (): void => {
    if (child.pid !== undefined && isRunning()) process.kill(-child.pid);
  };
  process.once('exit', kill);

  const driver: Driver = {
    browser,
    async send(path, body) {
      const response = await fetch(
        `http://127.0.0.1:${port}${path}`,
        typeof body === 'string'
          ? { method: body }
          : { method: 'POST', body: JSON.stringify(body) },
      );
      const { value } = (await response.json()) as { value: unknown };
      if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
      return value;
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };

  for (const deadline = Date.now() + START_MS; isRunning() && Date.now() < deadline;) {
    if (await driver.send('/status', 'GET').catch(() => false)) return driver;
    await pause(100);
  }
  await driver.stop();
  throw new Error(`WebKit's driver did not start. Try: xvfb-run -a ${server.join(' ')}`);
}
