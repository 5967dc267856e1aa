// Builds the builder and the page that its links open, with the browser scripts beside them.
// Links and snippets in other people's pages point to these files, so none may change its name.
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { build } from 'esbuild';

const scripts = dirname(
  createRequire(import.meta.url).resolve('@recreo/web-components/dist/browser/recreo.js'),
);

rmSync('dist', { recursive: true, force: true });
cpSync(scripts, 'dist', { recursive: true });
await build({
  entryPoints: ['public/*.html', 'public/page.css', 'src/builder.ts', 'src/play.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'iife',
});
