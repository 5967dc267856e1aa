import { buildSync, type BuildOptions } from 'esbuild';

/** One minified script, from code whose imports are relative to this folder. */
export const bundle = (
  contents: string,
  options: Pick<BuildOptions, 'format' | 'globalName'> = {},
): string =>
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    write: false,
    ...options,
  })
    .outputFiles.map(({ text }) => text)
    .join('');
