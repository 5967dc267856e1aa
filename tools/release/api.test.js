import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { PACKAGES } from './entry-points.js';

const printer = ts.createPrinter({ removeComments: true });
const folderOf = (name) => new URL(`../../packages/${name}/`, import.meta.url).pathname;

/** Every export of every entry point as its built declaration, without comments. */
function declarations(name) {
  const { exports } = JSON.parse(readFileSync(`${folderOf(name)}package.json`, 'utf8'));
  const dist = `${folderOf(name)}dist/`;
  const entries = Object.entries(exports).filter(([, target]) => target.import);
  const paths = entries.map(([, target]) => folderOf(name) + target.import.types.slice(2));
  const program = ts.createProgram(paths, {
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const exported = new Set(paths.flatMap(exportsOf).map(resolve));
  const printed = new Set();

  /** What a declaration extends and the package does not export. Its members are public too. */
  const hiddenBases = ({ heritageClauses = [] }) =>
    heritageClauses
      .flatMap(({ types }) => types)
      .map(({ expression }) => resolve(checker.getSymbolAtLocation(expression)))
      .filter((base) => !exported.has(base) && !printed.has(base))
      .filter((base) => base.declarations[0].getSourceFile().fileName.startsWith(dist));

  function print(symbol) {
    const own = resolve(symbol);
    if (printed.has(own)) return `export { ${symbol.name} };`;
    printed.add(own);
    // The keys of the messages are public, and their declaration does not list them.
    if (own.name.endsWith('Key')) {
      const keys = checker
        .getDeclaredTypeOfSymbol(own)
        .types.map(({ value }) => `\n    | '${value}'`);
      return `type ${own.name} =${keys.sort().join('')};`;
    }
    return own.declarations
      .flatMap((node) => [
        printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
        ...hiddenBases(node).map((base) => `/* not exported */ ${print(base)}`),
      ])
      .join('\n')
      .replace(/^ +private .*\n/gm, '');
  }
  return entries.map(([subpath], index) => {
    const sorted = exportsOf(paths[index]).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    return `// @recreo/${name}${subpath.slice(1)}\n\n${sorted.map(print).join('\n')}\n`;
  });
}

/** What a page can rely on that no type says. */
function elementSurface() {
  const { modules } = JSON.parse(
    readFileSync(`${folderOf('web-components')}dist/custom-elements.json`, 'utf8'),
  );
  return modules.map(({ declarations: [element] }) => {
    const lines = ['attributes', 'events', 'slots', 'cssParts', 'cssProperties'].flatMap((kind) =>
      (element[kind] ?? []).map(({ name }) => `${kind}: ${name}`).sort(),
    );
    return `// <${element.tagName}>\n\n${lines.join('\n')}\n`;
  });
}

it.each(PACKAGES)('the public surface of %s is as reported', async (name) => {
  const header = '// The public API. To accept a change: `npm --prefix tools/release run api`.\n';
  const report = [
    header,
    ...declarations(name),
    ...(name === 'web-components' ? elementSurface() : []),
  ].join('\n');
  await expect(report).toMatchFileSnapshot(`${folderOf(name)}api-report.txt`);
});
