// What the build of a package of words does beside its modules.
import { cp } from 'node:fs/promises';
import { build } from 'esbuild';

/** The licences of the guesses ask that the means to rebuild them go with them. */
export async function copyBuilder(outdir: string): Promise<void> {
  const filter = (path: string): boolean => !path.endsWith('.test.ts');
  await cp('../../tools/words/src', `${outdir}/src`, { recursive: true, filter });
  await cp('../../tools/words/package.json', `${outdir}/sources.json`);
}

/** Scripts for a page with no bundler, in ASCII. @param sources - Each script's file, by its name. */
export async function buildWordScripts(
  sources: Record<string, string>,
  outdir: string,
): Promise<void> {
  await build({
    entryPoints: sources,
    outdir,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    banner: {
      js: "/*! Recreo's words (c) 2026 the Recreo contributors, MIT. See their NOTICE.md. */",
    },
  });
}
