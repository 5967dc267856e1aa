import { OptionDefaults, ReflectionKind } from 'typedoc';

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

function requireExamples(app) {
  app.on('validateProject', (project) => {
    for (const { signatures, ...called } of project.getReflectionsByKind(ReflectionKind.Function)) {
      const comments = [called.comment, ...signatures.map(({ comment }) => comment)];
      if (!comments.some((comment) => comment?.getTag('@example')))
        app.logger.warn(`${called.parent.name}: ${called.name} has no example.`);
    }
    for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter))
      if (parameter.name === '__namedParameters')
        app.logger.warn(`${parameter.getFullName()} needs a name, from a @param.`);
  });
}

export default {
  name: 'API reference',
  tsconfig: '../tsconfig.sources.json',
  entryPoints: [
    '../packages/core/src/index.ts',
    '../packages/core/src/{authoring,controllers,local,puzzles,remote,server,solver,stores,testing,text,word-list,workbook}/index.ts',
    '../packages/words-*/src/{*-letters,answers,guesses,themes,meanings,books}.ts',
    '../packages/web-components/src/{index,react/index,react/wordle-remote,wordle/remote,words/index}.ts',
    '../packages/web-components/src/{authoring/index,authoring/puzzles,input/keyboard-element,input/keys,storage/index}.ts',
  ],
  out: 'api',
  router: 'kind',
  readme: 'none',
  sortEntryPoints: false,
  sidebar: { autoConfiguration: false },
  hidePageHeader: true,
  useHTMLAnchors: true,
  useCodeBlocks: true,
  expandObjects: true,
  sanitizeComments: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: {
    hideSources: true,
    hideInherited: true,
    hideModifiers: true,
    hideOverrides: true,
  },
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
  plugin: [
    'typedoc-plugin-markdown',
    'typedoc-vitepress-theme',
    requireFieldComments,
    requireExamples,
  ],
  validation: { notDocumented: true },
  treatWarningsAsErrors: true,
};
