import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { withPage } from '@recreo/browsers/visit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { declaredValues, entryPoints, loadedValues, PACKAGES } from './entry-points.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const TEN_MINUTES = 600_000;
const scratch = mkdtempSync(join(tmpdir(), 'recreo-install-'));
const tarball = (name) =>
  join(
    scratch,
    readdirSync(scratch).find((file) => file.startsWith(`recreo-${name}-`)),
  );

// A user's shell has none of the settings that pnpm and npm give to scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config|package|lifecycle)_|pnpm_|NODE_PATH$)/.test(name),
  ),
);
function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

beforeAll(() => {
  for (const name of PACKAGES)
    run(join(ROOT, 'packages', name), 'pnpm', 'pack', '--pack-destination', scratch);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it.each(PACKAGES)('publint and attw find nothing in %s', (name) => {
  expect(run('.', 'publint', 'run', tarball(name), '--strict')).toContain('All good');
  // The old `node10` resolution knows nothing of subpath exports, and Node 20 never uses it.
  const report = run(
    '.',
    'attw',
    tarball(name),
    '--profile',
    'node16',
    '--format',
    'ascii',
    '--exclude-entrypoints',
    'custom-elements.json',
  );
  expect(report).toContain('node16 (from CJS)');
});

describe.each([
  ['the tarballs', () => PACKAGES.map(tarball), '@recreo/', '@recreo/web-components'],
  // What is committed, not the working tree.
  ['the git URL', () => [`git+${pathToFileURL(ROOT).href}`], 'recreo/', 'recreo'],
])('installed from %s', (source, specifiers, prefix, scripts) => {
  const project = join(scratch, source.replaceAll(' ', '-'));
  const write = (file, text) => (writeFileSync(join(project, file), text), file);

  beforeAll(() => {
    mkdirSync(project);
    write('package.json', '{ "private": true }');
    run(project, 'npm', 'install', ...specifiers());
    run(project, 'npm', 'install', 'fast-check@4', 'react@19', '@types/react@19');
  }, TEN_MINUTES);

  const subpaths = entryPoints(prefix);

  it.each(['import', 'require'])('%s gives exactly the values that are declared', (loader) => {
    const where = [project, subpaths, loader];
    expect(loadedValues(...where)).toEqual(declaredValues(...where));
  });

  it.each([
    ['import', 'play.mjs', 'await import'],
    ['require', 'play.cjs', 'require'],
  ])('plays through %s', (_, file, load) => {
    const code = `const { createSession, wordle } = ${load}('${prefix}core');
      const { fiveLetters } = ${load}('${prefix}words-es/five-letters');
      const { createSolver } = ${load}('${prefix}core/solver');
      const session = createSession(wordle({ words: fiveLetters }), { seed: 'install' });
      const solver = createSolver({ words: fiveLetters });
      while (!session.result.over) session.send({ type: 'guess', word: solver.suggest(session.view.rows) });
      console.log(session.view.phase);`;
    expect(run(project, process.execPath, write(file, code))).toBe('won\n');
  });

  it('has types for imports, tags and events', () => {
    const code = `${subpaths.map((path) => `import '${path}';`).join('\n')}
      const element = document.createElement('recreo-wordle');
      element.addEventListener('recreo-end', ({ detail }) => detail.result.won satisfies boolean);
      // @ts-expect-error A mode is one of three.
      element.mode = 'easy';`;
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    for (const file of ['types.mts', 'types.cts'])
      expect(run(project, 'tsc', ...flags, write(file, code))).toBe('');
  });

  it('plays through the browser script, with its notices beside it', () =>
    withPage(project, async (page) => {
      const folder = `node_modules/${scripts}/dist/browser`;
      write(
        'index.html',
        `<script src="${folder}/recreo-wordle.js"></script><recreo-wordle answer="gatos"></recreo-wordle>`,
      );
      await page.goto(pathToFileURL(join(project, 'index.html')).href);
      await page.locator('[part=board]').click();
      await page.keyboard.type('gatos\n');
      expect(await page.locator('[part=result] h2').innerText()).toBe('¡A la primera!');
      expect(readFileSync(join(project, folder, 'NOTICE.md'), 'utf8')).toContain('Santiago Bosio');
    }));
});
