import { build } from 'esbuild';
import { inDocs } from './paths.js';

/** Bundles each source, a path from `docs`, under the name that is its key. */
export async function bundle(
  outdir: string,
  sources: Readonly<Record<string, string>>,
  format: 'iife' | 'esm' = 'iife',
): Promise<void> {
  await build({
    absWorkingDir: inDocs('.'),
    entryPoints: sources,
    outdir,
    format,
    bundle: true,
    minify: true,
    target: 'es2022',
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    logLevel: 'error',
  });
}
