// `npm run lint` takes the tree in three runs: the types of all of it at once fill Node's heap.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.fixture.ts', '**/test/**'];
const UNTYPED = [...TESTS, '**/*.js', '**/*.config.ts'];

/** Lets the source of a package import only its own files and the packages that are named. */
function importsOnly(folder, allowed) {
  const patterns = [
    {
      regex: `^(?!\\.${allowed.map((name) => `|${name}(/|$)`).join('')})`,
      message: `${folder} may import only: ${['its own files', ...allowed].join(', ')}.`,
    },
    {
      regex: '^\\..*/(core|words-es|web-components|examples|node_modules)/',
      message: 'Import another package by its name.',
    },
  ];
  return {
    files: [`packages/${folder}/src/**/*.ts`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const GAMES = ['hangman', 'wordle', 'memory'];

/** Each package's folders, from the top. A folder imports from its own layer and from those below. */
const LAYERS = {
  core: [
    ['controllers'],
    ['puzzles', 'local', 'server'],
    ['session', 'remote', 'stores'],
    ['series', 'match'],
    [...GAMES, 'authoring', 'solver', 'text', 'word-list', 'workbook'],
  ],
  'web-components': [
    ['react'],
    ['match'],
    GAMES,
    ['authoring'],
    ['puzzle'],
    ['clues', 'element', 'exercise', 'input', 'language', 'look', 'storage', 'words'],
  ],
};

const zones = Object.entries(LAYERS).flatMap(([name, layers]) => {
  const paths = (folders) => folders.map((folder) => `packages/${name}/src/${folder}`);
  return layers.slice(1).map((folders, above) => ({
    target: paths(folders),
    from: paths(layers.slice(0, above + 1).flat()),
    message: 'It is in a layer above this one.',
  }));
});

const shape = [
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts'] } })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  {
    // An entry point gathers from any layer, and a game's puzzle and its migrations lie beside its rules.
    files: ['packages/core/src/*/{index,puzzle,migrations}.ts'],
    rules: { 'import-x/no-restricted-paths': 'off' },
  },
  {
    files: [`packages/web-components/src/{${GAMES.join()}}/*.ts`],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^\\.\\./(?!authoring/(index|puzzles|public-types)\\.js$)',
              message: "A game's element is made with the public kit alone.",
            },
          ],
        },
      ],
    },
  },
];

const outside = 'Core is pure: only system.ts may touch the outside.';
const OUTSIDE_GLOBALS = [
  ...['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'requestAnimationFrame'],
  ...['performance', 'crypto', 'fetch', 'console', 'localStorage', 'navigator'],
  ...['globalThis', 'global', 'self', 'window', 'document', 'process', 'Buffer'],
];

const purity = {
  files: ['packages/core/src/**/*.ts'],
  ignores: [...TESTS, 'packages/core/src/system.ts'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...OUTSIDE_GLOBALS.map((name) => ({ name, message: outside })),
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Date', property: 'now', message: outside },
      { object: 'Math', property: 'random', message: outside },
      { property: 'localeCompare', message: 'Its order differs between engines.' },
    ],
    'no-restricted-syntax': [
      'error',
      { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: outside },
      { selector: 'CallExpression[callee.name="Date"]', message: outside },
      { selector: 'ImportExpression', message: outside },
      {
        selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
        message: 'A program may load two copies of core, so it has no mutable module state.',
      },
    ],
  },
};

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/generated/',
    '**/.turbo/',
    '**/.stryker-tmp/',
    '**/reports/',
    '**/.next/',
    '**/next-env.d.ts',
    'docs/{api,public,.vitepress/cache,.vitepress/.temp}/',
  ]),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // `import { type A }` alone is built as a bare import, of which users' bundlers warn.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: UNTYPED,
    extends: [typescript.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: [
      'packages/web-components/src/**/*.ts',
      'examples/arcade/src/pages/**/*.ts',
      'examples/builder/src/**/*.ts',
    ],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  importsOnly('core', [
    'pure-rand',
    'd3-dsv',
    'remove-markdown',
    'saxen',
    '@zip.js/zip.js',
    '@noble/hashes',
  ]),
  {
    ...importsOnly('core', ['fast-check']),
    files: ['packages/core/src/testing/**/*.ts'],
  },
  ...['es', 'en', 'ca'].map((code) => importsOnly(`words-${code}`, [])),
  importsOnly('web-components', ['@recreo/core', '@recreo/words-es', 'lit', '@lit/react', 'react']),
  {
    files: ['examples/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/packages/|^@recreo/.*/src/', message: 'Use the public API.' }] },
      ],
    },
  },
  {
    // Its types are inferred from its schemas, which is what it is there to show.
    files: ['examples/pairs/src/rules.ts', 'examples/pairs/src/puzzle.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  purity,
  shape,
);
