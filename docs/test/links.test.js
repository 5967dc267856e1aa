import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { addressOutside } from '../site/markdown.js';
import { GROUPS } from '../site/navigation.js';
import { brokenLinks } from './broken-links.js';

const site = mkdtempSync(join(tmpdir(), 'recreo-links-'));
afterAll(() => rmSync(site, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

it.each([
  ['<a href="part/#cañón">', null],
  ['<a href="https://example.com/">', null],
  ['<a href="gone.html">', 'does not exist'],
  ['<img src="gone.png">', 'does not exist'],
  ['<a href="part/index.html#gone">', 'names no part of its page'],
  ['<a href="#gone">', 'names no part of its page'],
  ['<a href="/part/index.html">', 'is outside the site'],
  ['<script src="https://example.com/a.js"></script>', 'is on another host'],
  ['<link rel="stylesheet" href="//example.com/a.css">', 'is on another host'],
])('%s: %s', (html, fault) => {
  mkdirSync(join(site, 'part'), { recursive: true });
  writeFileSync(join(site, 'part/index.html'), '<h1 id="cañón"><a href="../index.html">');
  writeFileSync(join(site, 'index.html'), html);
  expect(brokenLinks(site)).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

it('turns the links of the repository into those of the site', () => {
  vi.stubEnv('GITHUB_REPOSITORY', '');
  expect(addressOutside('../examples/builder')).toBe('/builder/index.html');
  expect(addressOutside('../LICENSE')).toBe(null);
  expect(() => addressOutside('../gone.md')).toThrow('gone.md does not exist');

  vi.stubEnv('GITHUB_SERVER_URL', 'https://example.com');
  vi.stubEnv('GITHUB_REPOSITORY', 'a/b');
  expect(addressOutside('../LICENSE')).toBe('https://example.com/a/b/blob/HEAD/LICENSE');
});

it('has every page in the menu', () => {
  const inMenu = ['index', ...Object.values(GROUPS).flat()].map((page) => `${page}.md`);
  const pages = readdirSync('.').filter((file) => file.endsWith('.md'));
  expect(
    pages.filter((file) => !inMenu.includes(file)),
    'add it to site/navigation.ts',
  ).toEqual([]);
});
