import { JSX, OptionDefaults, ReflectionKind } from 'typedoc';

/** These feed the custom elements manifest, from which the page on the elements is made. */
const MANIFEST_TAGS = ['@tag', '@fires', '@csspart', '@cssprop', '@slot'];

function requireFieldComments(app) {
  app.on('validateProject', (project) => {
    for (const field of project.getReflectionsByKind(ReflectionKind.Property)) {
      const isNamed = field.parent.kindOf(ReflectionKind.ClassOrInterface);
      if (isNamed && !field.hasComment()) app.logger.warn(`${field.getFullName()} has no comment.`);
    }
  });
}

/** TypeDoc's own navigation links are not made relative to each page. */
function linkToManual(app) {
  app.renderer.hooks.on('content.begin', ({ relativeURL }) =>
    JSX.createElement('a', { href: relativeURL('../index.html'), class: 'manual' }, '← The manual'),
  );
}

export default {
  name: 'Recreo API',
  tsconfig: '../tsconfig.sources.json',
  entryPoints: [
    '../packages/core/src/index.ts',
    '../packages/core/src/{authoring,controllers,local,puzzles,remote,server,solver,stores,testing,text,word-list,workbook}/index.ts',
    '../packages/words-*/src/{*-letters,answers,guesses,themes,meanings,books}.ts',
    '../packages/web-components/src/{index,react/index,react/wordle-remote,wordle/remote,words/index}.ts',
    '../packages/web-components/src/{authoring/index,authoring/puzzles,input/keyboard-element,input/keys,storage/index}.ts',
  ],
  out: 'dist/api',
  readme: 'none',
  customCss: 'site/styles/api.css',
  favicon: 'site/icon.svg',
  sortEntryPoints: false,
  highlightLanguages: ['css', 'html', 'js', 'json', 'ts', 'tsx'],
  hideGenerator: true,
  disableSources: true,
  excludeInternal: true,
  excludePrivate: true,
  excludeExternals: true,
  blockTags: [...OptionDefaults.blockTags, ...MANIFEST_TAGS],
  excludeTags: [...OptionDefaults.excludeTags, ...MANIFEST_TAGS],
  packagesRequiringDocumentation: [
    '@recreo/core',
    '@recreo/words-es',
    '@recreo/words-en',
    '@recreo/words-ca',
    '@recreo/web-components',
  ],
  // The plugin asks for the fields too, except those that their union member's comment describes.
  requiredToBeDocumented: [
    'Class',
    'Interface',
    'TypeAlias',
    'Function',
    'Variable',
    'Method',
    'Accessor',
  ],
  plugin: [requireFieldComments, linkToManual],
  validation: { notDocumented: true },
  treatWarningsAsErrors: true,
};
