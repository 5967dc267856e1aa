import { readFileSync } from 'node:fs';
import { parseCalendar } from '@recreo/core/word-list';
import { expect, it } from 'vitest';

const OWN_FILES = ['site/puzzles.ts', 'app/api/wordle/route.ts', 'app/game.tsx'];
const read = (path) => readFileSync(path, 'utf8');

it("the manual shows a newspaper's own files as they are", () => {
  const shown = read('../../docs/newspaper.md').matchAll(/^```\w+ (.+)\n([^]*?)^```/gm);
  expect([...shown].map(([, path, code]) => [path, code])).toEqual(
    OWN_FILES.map((path) => [path, read(path)]),
  );
});

it('the calendar has a five-letter word and a note for each day, and no warning', () => {
  const { days, warnings } = parseCalendar(readFileSync('calendar.csv'));
  expect(warnings).toEqual([]);
  expect(Object.values(days).filter(({ word, clue }) => word.length !== 5 || !clue)).toEqual([]);
});
