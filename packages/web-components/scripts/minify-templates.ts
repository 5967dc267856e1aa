import { defaultStrategy, minifyHTMLLiterals } from '@literals/html-css-minifier';
import { transformSync } from 'esbuild';

/** esbuild only shortens a style sheet, where the default, Lightning CSS, also rewrites it. */
const minifyCSS = (css: string): string =>
  transformSync(css, { loader: 'css', minify: true }).code.trim();

/** Minifies Lit's tagged templates, which a JavaScript minifier has to leave as they are. */
export async function minifyTemplates(source: string, fileName: string): Promise<string> {
  const minified = await minifyHTMLLiterals(source, {
    fileName,
    generateSourceMap: false,
    strategy: { ...defaultStrategy, minifyCSS },
    // A template without a rule holds declarations for another's, and is no style sheet.
    shouldMinifyCSS: ({ tag, parts }) =>
      tag === 'css' && parts.some(({ text }) => text.includes('{')),
    // An svg template has no <svg> around it to show that its elements close themselves.
    minifyOptions: { keepClosingSlash: true, removeEmptyAttributes: false },
  });
  return minified?.code ?? source;
}
