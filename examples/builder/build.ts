// Builds the builder and the page that its links open, with the browser scripts beside them.
// Links and snippets in other people's pages point to these files, so none may change its name.
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const folderOf = (file: string): string => dirname(createRequire(import.meta.url).resolve(file));
const scripts = folderOf('@recreo/web-components/dist/browser/recreo.js');
const readerNotices = readFileSync(
  join(folderOf('@recreo/core/package.json'), 'NOTICE.md'),
  'utf8',
);

rmSync('dist', { recursive: true, force: true });
// A page on `file://` cannot load modules, so only the one-file scripts go.
cpSync(scripts, 'dist', { recursive: true, filter: (path) => !path.endsWith('modules') });
// No game holds the workbook reader, so the scripts' notices lack its licences.
appendFileSync(
  'dist/NOTICE.md',
  readerNotices.replace('# Notices', '\n## In builder.js and play.js'),
);
for (const name of ['fflate', 'uqr']) {
  const licence = readFileSync(`node_modules/${name}/LICENSE`, 'utf8');
  appendFileSync('dist/NOTICE.md', `\n### ${name}\n\n${licence}`);
}
for (const lang of ['en', 'ca']) {
  const words = folderOf(`@recreo/words-${lang}/package.json`);
  cpSync(join(words, 'dist/browser'), 'dist', { recursive: true });
  appendFileSync('dist/NOTICE.md', `\n${readFileSync(join(words, 'NOTICE.md'), 'utf8')}`);
  if (lang === 'ca') cpSync(join(words, 'LICENSE-LGPL'), 'dist/LICENSE-LGPL.txt');
}
const script = { bundle: true, minify: true, format: 'iife' } as const;
const worker = await build({ ...script, entryPoints: ['src/worker.ts'], write: false });
await build({
  ...script,
  entryPoints: ['public/*.html', 'public/page.css', 'src/builder.ts', 'src/play.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  loader: { '.html': 'copy' },
  banner: { js: '/*! Recreo, MIT. Its licence and those of what it holds: NOTICE.md. */' },
  define: { WORKER_SCRIPT: JSON.stringify(worker.outputFiles[0]?.text) },
});

// What goes into a download. A page on `file://` may run a script but not fetch one, so each text
// is wrapped in a script that leaves it on its own element.
const inDownloads =
  /^(recreo-(hangman|wordle|memory|meanings.*|words-.*)\.js|play\.js|NOTICE|LICENSE)/;
for (const file of readdirSync('dist').filter((name) => inDownloads.test(name))) {
  const text = JSON.stringify(readFileSync(`dist/${file}`, 'utf8'));
  writeFileSync(`dist/${file}.text.js`, `document.currentScript.dataset.text = ${text};\n`);
}
