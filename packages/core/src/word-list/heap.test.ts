import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { cell, inline, ods, row, xlsx } from '../../test/word-lists/workbooks.js';
import { MAX_WORD_LIST_BYTES } from './index.js';

/** Reads its standard input with the built package, and prints how many words or which error. */
const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { parseWordList } from '@recreo/core/word-list';
  import { isWorkbook, parseWorkbook } from '@recreo/core/workbook';
  const file = readFileSync(0);
  const { themes, warnings } = await (isWorkbook(file) ? parseWorkbook : parseWordList)(file);
  console.log(themes.reduce((sum, { words }) => sum + words.length, 0), warnings.length);`;

const times = (length, make) => Array.from({ length }, (_, n) => make(n.toString(36))).join('');

it.each([
  ['warnings', () => 'gato\n'.padEnd(MAX_WORD_LIST_BYTES, '1\n'), '1 101'],
  ['cells in one row', () => 'ab,'.padEnd(MAX_WORD_LIST_BYTES, 'ab,').slice(0, -2), '1 101'],
  [
    'themes with clues',
    () => `word,clue,theme\n${times(580_000, (n) => `a,b,${n}\n`)}`,
    '580000 0',
  ],
  [
    'rows of an .xlsx',
    () => xlsx(times(490_000, (n) => `<row ht="${'1'.repeat(30)}">${inline(`ŀa${n}`)}</row>`)),
    '490000 0',
  ],
  [
    'pieces of a cell in an .ods',
    () => ods(row(cell('sol')) + row(cell('a<s/>'.repeat(5e6)))),
    '1 1',
  ],
])('reads the most %s in a heap of 256 MB', (_, make, counts) => {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=256', '--input-type=module', '--eval', PROGRAM],
    { input: make(), encoding: 'utf8', cwd: new URL('.', import.meta.url) },
  );
  expect([stdout.trim(), stderr]).toEqual([counts, '']);
});
