import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, type Format, type Plugin } from 'esbuild';
import { minify } from 'terser';
import { minifyTemplates } from './minify-templates.js';
import { BANNER, MEANINGS_BANNER, notices } from './notices.js';

const GAMES = ['hangman', 'match', 'memory', 'wordle'];

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** One copy of Lit's header for each of its files. The banner says the same once. */
const LIT_HEADERS = /\/\*! Bundled license information:[^]*$/;

/** esbuild leaves tagged templates and regular expressions unescaped. */
const escapeRest = (code: string): string =>
  code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * A classic script holds all of its parts, so it imports them statically. For a dynamic import,
 * esbuild would wrap every module that it reaches in a function, which a browser parses twice.
 */
const withPartsLoaded = (source: string): string =>
  source.replace(
    /new Part\(\(\) => import\(('.+')\)\);/,
    'new Part(async () => loadedPart, loadedPart); import * as loadedPart from $1;',
  );

const sources = (format: Format): Plugin => ({
  name: 'sources',
  setup(builder) {
    builder.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await minifyTemplates(await readFile(path, 'utf8'), path);
      return { contents: format === 'iife' ? withPartsLoaded(source) : source, loader: 'ts' };
    });
  },
});

/** @param files - The file under `src` for each script's name. */
async function writeScripts(
  outdir: string,
  files: Record<string, string>,
  banner: string,
  format: Format = 'iife',
): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: Object.entries(files).map(([out, file]) => ({
      in: fromHere(`../src/${file}`),
      out,
    })),
    // From the sources of all three packages, which lets more be dropped than their builds do.
    tsconfig: fromHere('../../../tsconfig.sources.json'),
    outdir,
    bundle: true,
    minify: true,
    format,
    splitting: format === 'esm',
    chunkNames: 'recreo-part-[hash]',
    target: 'es2022',
    legalComments: 'eof',
    banner: { js: banner },
    plugins: [sources(format)],
    write: false,
  });
  await mkdir(outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    // A second minifier takes another 3% off.
    const { code = '' } = await minify(text.replace(LIT_HEADERS, ''), {
      ecma: 2020,
      module: format === 'esm',
    });
    await writeFile(path, escapeRest(code));
  }
}

/**
 * Builds the scripts for a page with no bundler. All are in ASCII, so a page's charset is no matter. A
 * classic one needs no other. One in `modules` loads its parts when they are first needed.
 */
export async function buildBrowserScripts(outdir: string): Promise<void> {
  const elements = {
    recreo: 'index.ts',
    'recreo-keyboard': 'input/keyboard-element.ts',
    'recreo-wordle-remote': 'wordle/remote.ts',
    ...Object.fromEntries(GAMES.map((game) => [`recreo-${game}`, `${game}/index.ts`] as const)),
  };
  await writeScripts(outdir, elements, BANNER);
  await writeScripts(outdir, { 'recreo-meanings': 'words/meanings-script.ts' }, MEANINGS_BANNER);
  // Each by itself, since code that two games shared would reach a page in more and smaller files.
  for (const game of ['hangman', 'wordle'])
    await writeScripts(
      `${outdir}/modules`,
      { [`recreo-${game}`]: `${game}/index.ts` },
      BANNER,
      'esm',
    );
  await copyFile(fromHere('../src/look/reserve.css'), `${outdir}/recreo.css`);
  await writeFile(`${outdir}/NOTICE.md`, notices());
}
