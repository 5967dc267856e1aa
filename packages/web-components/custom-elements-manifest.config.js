import { readFileSync } from 'node:fs';

/** Leaves the four elements, each under the entry point that defines it, and their public members. */
const publicElements = {
  name: 'public-elements',
  packageLinkPhase({ customElementsManifest: manifest }) {
    manifest.modules = manifest.modules.flatMap(({ declarations }) =>
      declarations
        .filter(({ tagName }) => tagName)
        .map((element) => {
          const { name, tagName } = element;
          const path = `dist/${tagName.replace('recreo-', '')}.js`;
          const declaration = { name, module: path };
          element.members = element.members.filter(
            ({ privacy = 'public' }) => privacy === 'public',
          );
          element.superclass = { name: 'LitElement', package: 'lit' };
          for (const item of Object.values(element).flat()) delete item?.inheritedFrom;
          return {
            kind: 'javascript-module',
            path,
            declarations: [element],
            exports: [
              { kind: 'js', name, declaration },
              { kind: 'custom-element-definition', name: tagName, declaration },
            ],
          };
        }),
    );
  },
};

export default {
  globs: ['src/*/element.ts', 'src/*/*-element.ts'],
  exclude: ['src/authoring/*'],
  // The analyzer gets its files in whatever order the disk answers, and its output follows that.
  overrideModuleCreation: ({ ts, globs }) =>
    globs
      .toSorted()
      .map((path) =>
        ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
      ),
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  quiet: true,
  plugins: [publicElements],
};
