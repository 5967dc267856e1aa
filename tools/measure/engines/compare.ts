// Replays 1,000 recorded games of each kind on the engines named, or on all, and compares digests.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '@recreo/browsers/chromium';
import { openFirefox } from '@recreo/browsers/firefox';
import type { Tab } from '@recreo/browsers/tab';
import { openWebKit } from '@recreo/browsers/webkit';
import { bundle } from '../bundle.js';
import { record } from './record.js';
import { replayAll } from './replay.js';

const recordings = record();
const text = bundle(`export { replayAll } from './engines/replay.js';`, { globalName: 'engine' });
const expression = `(() => { ${text}; return engine.replayAll(JSON.parse(${JSON.stringify(JSON.stringify(recordings))})); })()`;

const folder = mkdtempSync(join(tmpdir(), 'recreo-engines-'));
const file = join(folder, 'replay.js');
writeFileSync(file, `console.log(${expression});`);

const env = { ...process.env, DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1' };
const run = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd: folder, env, encoding: 'utf8' }).trim();

function fromNpm(name: string, program: string, ...args: string[]): string {
  run('npm', 'install', '--prefix', folder, name);
  return run(join(folder, 'node_modules/.bin', program), ...args, file);
}

/** conda-forge's build where micromamba is at hand, and otherwise the copy on npm. */
function node(major: number): string {
  if (spawnSync('micromamba', ['--version']).error) return fromNpm(`node@${major}`, 'node');
  const prefix = join(folder, `node-${major}`);
  run('micromamba', 'create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', `nodejs=${major}`);
  return run(join(prefix, 'bin/node'), file);
}

type Console = Pick<Tab, 'evaluate' | 'close'>;

async function openChromium(): Promise<Console> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return { evaluate: (code) => page.evaluate(code), close: () => browser.close() };
}

async function inBrowser(open: () => Promise<Console>): Promise<string> {
  const tab = await open();
  try {
    return String(await tab.evaluate(expression));
  } finally {
    await tab.close();
  }
}

const ENGINES: Readonly<Record<string, () => string | Promise<string>>> = {
  'node-22': () => node(22),
  'node-24': () => node(24),
  bun: () => fromNpm('bun@1', 'bun'),
  deno: () => fromNpm('deno@2', 'deno', 'run'),
  chromium: () => inBrowser(openChromium),
  firefox: () => inBrowser(openFirefox),
  webkit: () => inBrowser(openWebKit),
};

try {
  const expected = replayAll(recordings);
  console.log(`${expected}  node ${process.version}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
    const engine = ENGINES[name];
    if (!engine) throw new Error(`${name} is none of ${Object.keys(ENGINES).join(', ')}.`);
    const found = await engine();
    console.log(`${found}  ${name}${found === expected ? '' : ' DIFFERS'}`);
    if (found !== expected) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
