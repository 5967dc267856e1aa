import { build } from 'esbuild';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const { resolve } = createRequire(import.meta.url);

await rm('dist', { recursive: true, force: true });
await cp('public', 'dist/public', { recursive: true });
await cp(dirname(resolve('@recreo/example-builder/dist/index.html')), 'dist/builder', {
  recursive: true,
});
for (const name of ['meanings', 'meanings-ca', 'meanings-en'])
  await cp(`dist/builder/recreo-${name}.js`, `dist/public/recreo-${name}.js`);
// Tells the builder that this site can race a class, and where to hand over a list.
const classMeta = '<meta name="recreo-class" content="/class">';
const builderPage = await readFile('dist/builder/index.html', 'utf8');
await writeFile('dist/builder/index.html', builderPage.replace('</head>', `${classMeta}</head>`));
await build({
  entryPoints: ['src/server/main.ts', 'src/server/replay.ts', 'src/server/reset-link.ts'],
  outdir: 'dist/server',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
await build({
  entryPoints: [
    { in: 'src/pages/main.ts', out: 'arcade' },
    { in: 'src/pages/styles/index.css', out: 'arcade' },
  ],
  outdir: 'dist/public',
  bundle: true,
  minify: true,
  splitting: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
});

/** The server sends these copies as they are, so a class that comes at once costs it no work. */
async function compress(path) {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

for (const folder of ['dist/public', 'dist/builder'])
  await Promise.all((await readdir(folder)).map((name) => compress(join(folder, name))));
