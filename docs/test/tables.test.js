import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { pagesWithTables } from '../site/tables/index.js';

it('the generated tables are up to date', async () => {
  for (const [page, text] of await pagesWithTables())
    expect(readFileSync(page, 'utf8'), 'run `npm run tables` in docs').toBe(text);
});

const BOARDS = ['Hangman', 'Wordle', 'Memory', 'Every puzzle'];

/** Each published type of keys: its entry point, and the sections that list it. */
const KEY_TYPES = {
  CommonKey: ['web-components', ['Every element']],
  HangmanKey: ['web-components', ['Hangman', 'Word lists', 'Every puzzle', 'Every element']],
  WordleKey: ['web-components', ['Wordle', 'Word lists', 'Every puzzle', 'Every element']],
  MemoryKey: ['web-components', ['Memory', 'Every puzzle', 'Every element']],
  MatchKey: ['web-components', ['Matches', ...BOARDS, 'Every element']],
  KeyboardKey: ['web-components/keyboard', ['The keyboard']],
  HangmanTextKey: ['core/text', ['Hangman as text']],
  WordleTextKey: ['core/text', ['Wordle as text']],
};

/** The keys as the compiler has them, which owes nothing to the code that writes the tables. */
function publishedKeys() {
  const path = resolve('keys.ts');
  const text = Object.entries(KEY_TYPES)
    .map(([name, [from]]) => `type ${name} = import('@recreo/${from}').${name};`)
    .join('\n');
  const options = { module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2022, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (resolve(file) === path ? text : ts.sys.readFile(file));
  const program = ts.createProgram([path], options, host);
  const checker = program.getTypeChecker();
  return new Map(
    program
      .getSourceFile(path)
      .statements.map(({ name }) => [
        name.text,
        checker.getTypeAtLocation(name).types.map(({ value }) => value),
      ]),
  );
}

it('the page of messages has every key of the published types, and no other', () => {
  const listed = new Map(
    readFileSync('messages.md', 'utf8')
      .split('\n## ')
      .map((text) => [text.split('\n')[0], text.match(/(?<=^\| `)[^`]+/gm) ?? []]),
  );
  const published = publishedKeys();
  for (const [name, [, sections]] of Object.entries(KEY_TYPES)) {
    const keys = sections.flatMap((section) => listed.get(section));
    expect(
      published.get(name).filter((key) => !keys.includes(key)),
      name,
    ).toEqual([]);
  }
  const known = [...published.values()].flat();
  expect([...listed.values()].flat().filter((key) => !known.includes(key))).toEqual([]);
});
