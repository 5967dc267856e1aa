import { ambiguous } from './faults.js';
import { filled, findHeader, headerRank, namesThemes, namesWords } from './header.js';
import { readRows } from './rows.js';
import type { Collector, Row } from './types.js';

const MIXED = 'the separators are mixed. Use only one kind';

/** Rows under a header that has several columns. The first row is that header. */
function readTable(rows: readonly Row[], { add, warn }: Collector): void {
  let word = 0;
  let theme = -1;
  let width = 0;
  let themed = false;

  for (const row of rows) {
    const { line, cells } = row;
    // Tables that were pasted one under another each bring their header.
    if (!width || headerRank(row) === 3) {
      if ([namesWords, namesThemes].some((names) => cells.filter(names).length > 1)) {
        throw ambiguous(line, 'two columns mean the same. Rename one');
      }
      word = cells.findIndex(namesWords);
      theme = cells.findIndex(namesThemes);
      width = cells.length;
      if (theme < 0) {
        const others = filled(row).filter((cell) => !namesWords(cell));
        warn('ignored', line, others.join(), 'Columns not read. Name one "theme" to use it.');
      }
      continue;
    }

    if (row.mixed && filled(row).length < 2 && cells.length < width) throw ambiguous(line, MIXED);
    const entry = cells[word] ?? '';
    const name = cells[theme];
    if (cells.slice(width).some(Boolean))
      warn('doubtful', line, entry, 'More cells than the header.');
    // The author may mean "as above", as merged cells do, or may mean none.
    if (name) themed = true;
    else if (themed && entry) warn('no-theme', line, entry, 'No theme.');
    add(line, entry, name);
  }
}

/** Whether the rows are one line of words, wrapped after commas, rather than padded columns. */
function isWrapped(rows: readonly Row[], text: string): boolean {
  const isOpen = (row?: Row): boolean => row?.cells.at(-1) === '';
  return (
    rows.slice(0, -1).every(isOpen) &&
    (rows.some(({ cells }) => cells.length !== rows[0]?.cells.length) ||
      (!isOpen(rows.at(-1)) && text.includes(', ')))
  );
}

/** Finds the words of a text and their themes, or throws if it can be read in two ways. */
export function readLayout(text: string, collector: Collector): void {
  const [rows, delimiter] = readRows(text);
  const flows = rows.length < 2 || (delimiter === ',' && isWrapped(rows, text));
  const [rank, place] = findHeader(rows);
  const above = rows.slice(0, place);

  // "Palabra" is also a word. Without "tema" beside it, it heads a list only under a likely title.
  const titled = place < 5 && above.every((row) => /^\P{Ll}/u.test(filled(row).join()));
  const headed = rank === 3 || (rank === 2 ? !flows : rank === 1 && titled && text.includes('\n'));

  if (headed) {
    for (const row of above) {
      // Above a table, a lone cell can only be a title. Anything else may have been words.
      if (rank === 1 || filled(row).length > 1) {
        collector.warn('ignored', row.line, filled(row).join(), 'Above the header.');
      }
    }
    if (rank > 1) {
      readTable(rows.slice(place), collector);
      return;
    }
  }

  const body = headed ? rows.slice(place + 1) : rows;
  const column = body[0]?.cells.findIndex(Boolean);
  for (const row of body) {
    if (row.mixed) throw ambiguous(row.line, MIXED);
    if (!flows && body.length > 1 && row.cells.some((cell, at) => cell && at !== column)) {
      throw ambiguous(
        row.line,
        'several columns, but no header. Add one ("word,theme"), or put one word a line',
      );
    }
    for (const word of filled(row)) collector.add(row.line, word);
  }
}
