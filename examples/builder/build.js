import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { build } from 'esbuild';

const scripts = dirname(
  createRequire(import.meta.url).resolve('@recreo/web-components/dist/browser/recreo.js'),
);

/** Builds the builder and the page that its links open, with the browser scripts beside them. */
export async function buildBuilder(outdir) {
  cpSync(scripts, outdir, { recursive: true });
  await build({
    entryPoints: ['index.html', 'play.html', 'page.css', 'builder.ts', 'play.ts'].map(
      (file) => `builder/${file}`,
    ),
    outdir,
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
    format: 'iife',
  });
}
