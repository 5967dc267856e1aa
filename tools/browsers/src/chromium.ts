import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { installFromDebian, onPath } from './programs.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const find = (): string | undefined =>
  process.env.CHROME_BIN ??
  // The shell has no window to build for each context, which halves the time of a test.
  onPath('chromium-headless-shell') ??
  onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
  [chromium.executablePath()].find((path) => existsSync(path));

/** Uses CHROME_BIN or a browser on PATH. With none, installs Debian's, or else Playwright's. */
function ensureChromium(): string | undefined {
  if (!find()) installFromDebian('chromium-headless-shell');
  if (!find()) {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core'));
    execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium'], {
      stdio: 'inherit',
    });
  }
  return find();
}

/** So that this file can be vitest's `globalSetup`, and install once for all the workers. */
export function setup(): void {
  ensureChromium();
}

/** @param args - More switches, such as a user's font settings. */
export const launchChromium = ({ args = [] }: { args?: string[] } = {}): Promise<Browser> =>
  chromium.launch({ executablePath: ensureChromium(), args: [...QUIET, ...args] });
