import { readFile } from 'node:fs/promises';
import { transformSync, type Plugin } from 'esbuild';
import ts from 'typescript';

/** Stands for each `${…}` while a template is minified as a whole. */
const HOLE = '--hole:0;';

function minifyCss(parts: readonly string[]): string[] {
  const whole = parts.join(HOLE);
  // A template without a rule of its own holds declarations for another's.
  const isFragment = !whole.includes('{');
  const { code } = transformSync(isFragment ? `a{${whole}}` : whole, {
    loader: 'css',
    minify: true,
  });
  const minified = code.trim();
  return (isFragment ? minified.slice(2, -1) : minified).split(/--hole: ?0;?/);
}

/** White space with a line break in it is layout of the source, and between tags it is dropped. */
const minifyHtml = (parts: readonly string[]): string[] =>
  parts.map((part) =>
    part.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=<|\/?>)/g, '').replace(/\s*\n\s*/g, ' '),
  );

function textParts(template: ts.TemplateLiteral): ts.TemplateLiteralLikeNode[] {
  if (ts.isNoSubstitutionTemplateLiteral(template)) return [template];
  return [template.head, ...template.templateSpans.map(({ literal }) => literal)];
}

function minify(path: string, source: string): string {
  const edits: [start: number, end: number, text: string][] = [];
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest);
  const visit = (node: ts.Node): void => {
    const tag = ts.isTaggedTemplateExpression(node) && node.tag.getText(file);
    if (tag && ['css', 'html', 'svg'].includes(tag)) {
      const nodes = textParts(node.template);
      const raw = nodes.map(({ rawText = '' }) => rawText);
      const minified = tag === 'css' ? minifyCss(raw) : minifyHtml(raw);
      if (minified.length !== raw.length) throw new Error(`${path}: minifying lost an expression.`);
      nodes.forEach((part, index) => {
        const start = part.getStart(file) + 1;
        edits.push([start, start + (raw[index] ?? '').length, minified[index] ?? '']);
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return edits
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end),
      source,
    );
}

/** Minifies Lit's tagged templates, which a JavaScript minifier has to leave as they are. */
export const minifyTemplates: Plugin = {
  name: 'minify-templates',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: minify(path, await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};
