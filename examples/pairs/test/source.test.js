import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);

it.each([...filesIn('src'), ...filesIn('page')].filter((path) => path.endsWith('.ts')))(
  '%s has no cast',
  (path) => {
    const casts = [];
    (function visit(node) {
      const isCast = ts.isAssertionExpression(node) && !ts.isConstTypeReference(node.type);
      if (isCast || ts.isNonNullExpression(node) || node.kind === ts.SyntaxKind.AnyKeyword)
        casts.push(node.getText());
      node.forEachChild(visit);
    })(ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true));
    expect(casts).toEqual([]);
  },
);

it('is what the manual shows', () => {
  const page = read('../../docs/own-game.md');
  const included = Array.from(
    page.matchAll(/^<<< \.\.\/examples\/pairs\/([\w/.]+)/gm),
    ([, path]) => path,
  );
  expect(included).toEqual(expect.arrayContaining(filesIn('src')));
});
