// Builds the root package, `recreo`, which is what `npm install <git URL>` gives. It cannot use
// the workspace, so it builds from the packages' sources.
import { defineConfig } from 'tsup';
import { entry as core } from './packages/core/tsup.config.js';
import { buildBrowserScripts } from './packages/web-components/scripts/browser.js';
import { markAsClient } from './packages/web-components/scripts/use-client.js';
import { entry as elements } from './packages/web-components/tsup.config.js';
import * as catalan from './packages/words-ca/tsup.config.js';
import * as english from './packages/words-en/tsup.config.js';
import { entry as words } from './packages/words-es/tsup.config.js';
import { buildWordScripts } from './tools/words/src/package-build.js';

/** A package's entry points, with their names and their sources as the root sees them. */
const within = (folder: string, entry: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(entry).map(([name, file]) => [
      `${folder}/${name}`,
      `packages/${folder}/${file}`,
    ]),
  );

export default defineConfig({
  entry: {
    ...within('core', core),
    ...within('words-es', words),
    ...within('words-en', english.entry),
    ...within('words-ca', catalan.entry),
    ...within('web-components', elements),
  },
  tsconfig: 'tsconfig.sources.json',
  format: ['esm', 'cjs'],
  splitting: true,
  dts: { compilerOptions: { noCheck: true, stripInternal: true } },
  clean: true,
  async onSuccess() {
    await markAsClient('dist/web-components/react');
    await buildBrowserScripts('dist/browser');
    for (const [folder, { scripts }] of Object.entries({
      'words-en': english,
      'words-ca': catalan,
    })) {
      const sources = Object.entries(scripts).map(([name, file]) => [
        name,
        `packages/${folder}/${file}`,
      ]);
      await buildWordScripts(Object.fromEntries(sources) as Record<string, string>, 'dist/browser');
    }
  },
});
