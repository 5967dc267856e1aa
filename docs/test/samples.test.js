import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { faultsOfPage } from '@recreo/browsers/whole-page';
import { withPage } from '@recreo/browsers/visit';
import { memoryStore, wordleHandler } from '@recreo/core/server';
import { fiveLetters } from '@recreo/words-es/five-letters';
import ts from 'typescript';
import { afterAll, expect, it } from 'vitest';
import { writeSampleFiles } from '../site/samples/files.js';
import { asWholePage, isWholePage } from '../site/samples/sample.js';
import { expectGame } from './expect-game.js';

const SCRATCH = 'node_modules/.samples';
const filesLike = (...patterns) =>
  execFileSync('git', ['ls-files', '-co', '--exclude-standard', ...patterns], {
    cwd: '..',
    encoding: 'utf8',
  })
    .trim()
    .split('\n');

/** Every fenced sample of the manual, the READMEs and the comments in the source. */
const samples = filesLike('*.md', 'packages/*/src/*.ts').flatMap((file) => {
  const text = readFileSync(`../${file}`, 'utf8').replace(
    /^ *\* ?/gm,
    file.endsWith('.ts') ? '' : '$&',
  );
  return [...text.matchAll(/^```(\w+)(?: no-code| bare)?\n([^]*?)^```/gm)].map(
    ([, language, code], index) => ({
      name: `${file.replace(/\W/g, '-')}-${index}`,
      language,
      code,
    }),
  );
});
const inLanguage = (...languages) => samples.filter(({ language }) => languages.includes(language));

mkdirSync(SCRATCH, { recursive: true });
afterAll(() => rmSync(SCRATCH, { recursive: true }));

it('every TypeScript sample compiles', () => {
  const paths = inLanguage('ts', 'tsx').map(({ name, language, code }) => {
    writeFileSync(`${SCRATCH}/${name}.${language}`, `${code}\nexport {};\n`);
    return `${SCRATCH}/${name}.${language}`;
  });
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      target: 'es2022',
      module: 'preserve',
      jsx: 'react-jsx',
      types: [],
    },
    '.',
  );
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(paths, options));
  expect(paths.join()).toMatch(/docs-own-elements-md[^]*packages-core-src-letters-ts/);
  expect(
    faults.map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    ),
  ).toEqual([]);
});

it.each(inLanguage('js'))('$name runs and prints something', ({ name, code }) => {
  writeFileSync(`${SCRATCH}/${name}.mjs`, code);
  expect(execFileSync(process.execPath, [`${SCRATCH}/${name}.mjs`], { encoding: 'utf8' })).toMatch(
    /\S/,
  );
});

it.each([
  ...inLanguage('html').filter(({ code }) => isWholePage(code)),
  ...filesLike('examples/*.html').map((name) => ({
    name,
    code: readFileSync(`../${name}`, 'utf8'),
  })),
])('$name is a page that a phone can read', ({ code }) => {
  expect(faultsOfPage(code)).toEqual([]);
});

it('every HTML sample shows its game, and no error, with nothing of the site around it', async () => {
  await writeSampleFiles(resolve(SCRATCH, 'pages'));
  await withPage(`${SCRATCH}/pages`, async (page, site) => {
    const handler = wordleHandler({ words: fiveLetters, store: memoryStore() });
    site.put('/api/wordle', async (response) =>
      response.end(await (await handler(new Request(site.origin + response.req.url))).text()),
    );
    for (const { name, code } of inLanguage('html')) {
      await page.goto(site.put('/sample.html', asWholePage(code)), { waitUntil: 'networkidle' });
      await expectGame(page, name);
    }
  });
});
