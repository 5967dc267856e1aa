import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

/** Has the site under `recreo/`, as GitHub Pages serves it. */
export const ROOT = 'node_modules/.site';
export const SITE = `${ROOT}/recreo`;

/** Builds the site once for all the tests. TypeDoc fails it if the reference lacks a comment or an example. */
export default function buildSite() {
  rmSync(ROOT, { recursive: true, force: true });
  execSync(`npm run site -- --outDir ${SITE}`, {
    env: { ...process.env, NODE_ENV: 'production', DOCS_BASE: '/recreo/' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}
