// The three packages, as tarballs and from a registry. They are in one file, and so in sequence,
// because a release builds the folders that packing reads.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withPage } from '@recreo/browsers/visit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PACKAGES } from '../entry-points.js';
import { startRegistry } from '../loopback-registry.js';
import { releaseToLoopback } from '../loopback-release.js';
import { ROOT, run } from '../run.js';
import { newProject, PEERS, scratchFolder, TEN_MINUTES } from './project.js';
import { itWorksIn } from './uses.js';

describe('installed from the tarballs', () => {
  const [project, packed] = [newProject(), scratchFolder()];
  const tarball = (name) =>
    join(
      packed,
      readdirSync(packed).find((file) => file.startsWith(`recreo-${name}-`)),
    );

  beforeAll(async () => {
    for (const name of PACKAGES)
      await run(join(ROOT, 'packages', name), ['pnpm', 'pack', '--pack-destination', packed]);
    await project.run('npm', 'install', ...PACKAGES.map(tarball));
    await project.run('npm', 'install', ...PEERS);
  }, TEN_MINUTES);

  it.each(PACKAGES)('publint and attw find nothing in %s', async (name) => {
    expect(await run('.', ['publint', 'run', tarball(name), '--strict'])).toContain('All good');
    // The old `node10` resolution knows nothing of subpath exports, and Node 20 never uses it.
    const flags = ['--profile', 'node16', '--exclude-entrypoints', 'custom-elements.json'];
    const report = await run('.', ['attw', tarball(name), '--format', 'ascii', ...flags]);
    expect(report).toContain('node16 (from CJS)');
  });

  itWorksIn(project);
});

describe('installed by name from a registry', () => {
  const [project, storage] = [newProject(), scratchFolder()];
  const checkout = async () => ({
    tags: await run(ROOT, ['git', 'tag']),
    changes: await run(ROOT, ['git', 'status', '--porcelain']),
  });
  let registry, before;

  beforeAll(async () => {
    before = await checkout();
    registry = await startRegistry(storage);
    await releaseToLoopback(ROOT, registry.url);
    project.write('.npmrc', `@recreo:registry=${registry.url}\nnoproxy=127.0.0.1`);
    await project.run('npm', 'install', ...PACKAGES.map((name) => `@recreo/${name}`), ...PEERS);
  }, TEN_MINUTES);
  afterAll(() => registry?.close());

  it('the release left no tag and changed no file', async () => {
    expect(await checkout()).toEqual(before);
  });

  it.each(PACKAGES)(
    '%s is what was just published, with its page and its licence',
    async (name) => {
      const path = `node_modules/@recreo/${name}`;
      const published = await (await fetch(`${registry.url}@recreo/${name}/latest`)).json();
      const { packages } = JSON.parse(project.read('package-lock.json'));
      expect(packages[path].integrity).toBe(published.dist.integrity);
      expect(project.read(`${path}/package.json`)).not.toContain('workspace:');
      expect(project.read(`${path}/README.md`)).toContain(`# @recreo/${name}`);
      expect(project.read(`${path}/CHANGELOG.md`)).toContain(`## ${published.version}`);
      expect(project.read(`${path}/LICENSE`)).toContain('Permission is hereby granted');
    },
  );

  it('the elements ask for the other two packages at their own version', () => {
    const { version, dependencies } = JSON.parse(
      project.read('node_modules/@recreo/web-components/package.json'),
    );
    expect(dependencies).toMatchObject({
      '@recreo/core': `^${version}`,
      '@recreo/words-es': `^${version}`,
    });
  });

  it('builds with Vite, and plays', async () => {
    project.write(
      'app/index.html',
      `<!doctype html><meta charset="utf-8"><script type="module" src="./main.js"></script>
      <recreo-wordle></recreo-wordle><output></output>`,
    );
    project.write(
      'app/main.js',
      `import { createSession, wordle } from '@recreo/core';
      import '@recreo/web-components/wordle';
      import { sixLetters } from '@recreo/words-es/six-letters';
      const element = document.querySelector('recreo-wordle');
      element.session = createSession(wordle({ words: sixLetters, answer: 'camino' }));
      element.addEventListener('recreo-end', ({ detail }) => {
        document.querySelector('output').value = detail.result.score;
      });`,
    );
    await project.run('vite', 'build', 'app');
    await withPage(join(project.folder, 'app/dist'), async (page, site) => {
      await page.goto(site.origin);
      await page.locator('[part=board]').click();
      await page.keyboard.type('cocina\ncamino\n');
      await expect.poll(() => page.locator('body > output').innerText()).toBe('5');
    });
  });

  itWorksIn(project);
});
