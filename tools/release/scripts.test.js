import { cpSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { PACKAGES } from './entry-points.js';
import { ROOT, run } from './run.js';

const MANIFESTS = ['package.json', ...PACKAGES.map((name) => `packages/${name}/package.json`)];

let copy;
const read = (root, file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
const script = (name, ...args) =>
  run(copy, [process.execPath, join(import.meta.dirname, 'scripts', name), ...args]);

beforeEach(() => {
  copy = mkdtempSync(join(tmpdir(), 'recreo-manifests-'));
  for (const file of MANIFESTS) cpSync(join(ROOT, file), join(copy, file));
});
afterEach(() => rmSync(copy, { recursive: true }));

it('the root and the packages have one version', () => {
  const versions = MANIFESTS.map((file) => read(ROOT, file).version);
  expect(new Set(versions).size, versions.join()).toBe(1);
});

it('a release can publish the packages and no other', async () => {
  const workspace = JSON.parse(await run(ROOT, ['pnpm', 'list', '-r', '--depth=-1', '--json']));
  const names = workspace.filter((member) => !member.private).map(({ name }) => name);
  expect(names.sort()).toEqual(PACKAGES.map((name) => `@recreo/${name}`).sort());
});

it("the root takes the packages' new version, and nothing else changes", async () => {
  writeFileSync(join(copy, 'packages/core/package.json'), '{ "version": "7.8.9" }');
  await script('version-root.js');
  expect(read(copy, 'package.json')).toEqual({ ...read(ROOT, 'package.json'), version: '7.8.9' });
});

it.each(['', '.git'])('each package gets the repository and its own folder%s', async (ending) => {
  await script('set-repository.js', `https://example.com/owner/name${ending}`);
  for (const name of PACKAGES) {
    const directory = `packages/${name}`;
    expect(read(copy, `${directory}/package.json`)).toEqual({
      ...read(ROOT, `${directory}/package.json`),
      repository: { type: 'git', url: 'git+https://example.com/owner/name.git', directory },
    });
  }
});

it('an address that is no repository is refused', async () => {
  await expect(script('set-repository.js', 'owner/name')).rejects.toThrow('Expected an address');
});

it('an empty changeset is dropped, and one that names a package is kept', async () => {
  const files = {
    'config.json': '{}',
    'empty.md': '---\n---\n',
    'with-text.md': '---\r\n\r\n---\r\n\r\nOnly the tests change.\r\n',
    'real.md': "---\n'@recreo/core': patch\n---\n\nA fix.\n",
  };
  mkdirSync(join(copy, '.changeset'));
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(copy, '.changeset', name), text);
  await script('drop-empty-changesets.js');
  expect(readdirSync(join(copy, '.changeset')).sort()).toEqual(['config.json', 'real.md']);
});
