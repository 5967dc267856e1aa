import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const root = join(import.meta.dirname, '../..');
const eslint = new ESLint({ cwd: root });

it.each([
  ['core/src/clock.ts', 'export const a = Date.now();', 'no-restricted-properties'],
  ['core/src/clock.ts', 'export const a = Math.random();', 'no-restricted-properties'],
  ['core/src/clock.ts', 'export const a = new Date();', 'no-restricted-syntax'],
  ['core/src/clock.ts', 'export let a = 1;', 'no-restricted-syntax'],
  ['core/src/clock.ts', 'setTimeout(() => 0);', 'no-restricted-globals'],
  ['core/src/clock.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['core/src/clock.ts', "import '@recreo/words-es/themes';", 'no-restricted-imports'],
  ['core/src/clock.ts', "import '../../words-es/src/themes.js';", 'no-restricted-imports'],
  ['core/src/wordle/marks.ts', "import '../session/save.js';", 'import-x/no-restricted-paths'],
  ['core/src/session/save.ts', "import '../puzzles/days.js';", 'import-x/no-restricted-paths'],
  ['core/src/wordle/marks.ts', "export { wordle } from './wordle.js';", 'import-x/no-cycle'],
  [
    'web-components/src/puzzle/dates.ts',
    "import '../wordle/board.js';",
    'import-x/no-restricted-paths',
  ],
  [
    'web-components/src/wordle/board.ts',
    "import '../element/ticker.js';",
    '@typescript-eslint/no-restricted-imports',
  ],
  ['words-es/src/themes.ts', "import '@recreo/core';", 'no-restricted-imports'],
  [
    'web-components/src/games.ts',
    "import { type Game } from '@recreo/core';",
    '@typescript-eslint/no-import-type-side-effects',
  ],
])('lint refuses in %s: %s', async (file, code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(root, 'packages', file) });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
