// Builds the classic scripts: each is one file that holds everything and makes no request.
import { build } from 'esbuild';
import { minifyTemplates } from './minify-templates.js';
import { BANNER, writeNotices } from './notices.js';

const GAMES = ['hangman', 'match', 'memory', 'wordle'];

await build({
  entryPoints: [
    { in: 'src/index.ts', out: 'recreo' },
    ...GAMES.map((game) => ({ in: `src/${game}/index.ts`, out: `recreo-${game}` })),
  ],
  outdir: 'dist/browser',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  // Escapes alone, so that the script works in a page of any charset.
  charset: 'ascii',
  legalComments: 'eof',
  banner: { js: BANNER },
  plugins: [minifyTemplates],
});
await writeNotices('dist/browser/NOTICE.md');
