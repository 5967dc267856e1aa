// What a package's entry points declare, and what they give when they are loaded.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export const PACKAGES = ['core', 'words-es', 'words-en', 'words-ca', 'web-components'];

/** The names that each specifier exports, sorted. */
type Exports = Record<string, string[]>;
type Loader = 'import' | 'require';

/** The specifiers of every package's code, under `prefix`. */
export const entryPoints = (prefix: string): string[] =>
  PACKAGES.flatMap((name) => {
    const manifest = new URL(`../../packages/${name}/package.json`, import.meta.url);
    const { exports } = JSON.parse(readFileSync(manifest, 'utf8')) as {
      exports: Record<string, string | object>;
    };
    return Object.keys(exports)
      .filter((path) => typeof exports[path] === 'object')
      .map((path) => prefix + name + path.slice(1));
  });

/** The exports that TypeScript lets a program in `project` use as values. */
export function declaredValues(project: string, specifiers: string[], loader: Loader): Exports {
  const options = { module: ts.ModuleKind.NodeNext, types: [] };
  const mode = loader === 'import' ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS;
  const user = join(project, 'index.ts');
  const paths = specifiers.map(
    (specifier) =>
      ts.resolveModuleName(specifier, user, options, ts.sys, undefined, undefined, mode)
        .resolvedModule?.resolvedFileName ?? specifier,
  );
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  return Object.fromEntries(
    specifiers.map((specifier, index) => {
      const file = program.getSourceFile(paths[index] ?? '');
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) throw new Error(`${specifier} has no declarations for ${loader}.`);
      const values = checker.getPropertiesOfType(checker.getTypeOfSymbol(module));
      return [specifier, values.map(({ name }) => name).sort()];
    }),
  );
}

/** The exports that plain Node finds, in a program in `project`. */
export function loadedValues(project: string, specifiers: string[], loader: Loader): Exports {
  const [type, load] = loader === 'import' ? ['module', 'await import'] : ['commonjs', 'require'];
  const code = `const found = {};
    for (const specifier of ${JSON.stringify(specifiers)}) {
      const module = ${load}(specifier);
      found[specifier] = Object.keys(module).filter((name) => module[name] !== undefined).sort();
    }
    console.log(JSON.stringify(found));`;
  const printed = execFileSync(process.execPath, [`--input-type=${type}`, '--eval', code], {
    cwd: project,
    encoding: 'utf8',
  });
  return JSON.parse(printed) as Exports;
}
