import { columnsOf, type Columns } from './columns.js';
import { HEADER_RANK, headerRank } from './header.js';
import { isAllCapitals } from './headings.js';
import { withoutMarker } from './markers.js';
import { roleOf, type Language } from './names.js';
import { filled, isWide, type Collector, type Row, type Sheet } from './sheet.js';

export interface Table {
  /** The first line that belongs to the table. */
  readonly start: number;
  readonly header?: Row | undefined;
  readonly columns: Columns;
  /** Whether the caller or the file said which the columns are, so that no header overrides them. */
  readonly isDeclared?: boolean;
}

/** Says what was guessed about a header, and which of its columns may be missed. */
function reportHeader(header: Row, columns: Columns, { warn }: Collector): void {
  const { line, cells } = header;
  const { word, clue, theme, isAssumed } = columns;
  if (isAssumed) warn('assumed-header', line, filled(header).join(), { word: cells[word] ?? '' });
  const unread = cells.filter(
    (cell, index) => cell && ![word, clue, theme].includes(index) && (theme < 0 || roleOf(cell)),
  );
  if (unread.length) warn('unread-columns', line, unread.join());
}

/** Reads the entries of a table whose columns are known. */
export function readTable(
  { rows }: Sheet,
  table: Table,
  language: Language,
  collector: Collector,
): void {
  const { add, warn } = collector;
  let { header, columns } = table;
  let themed = false;
  let section: string | undefined;

  rows.forEach((row) => {
    const { line, cells } = row;
    if (line < table.start) {
      // Above a header, a lone cell can only be a title. Anything else may have been words.
      if (!header || isWide(row)) warn(header ? 'above-header' : 'title', line, filled(row).join());
      return;
    }
    // Tables that were pasted one under another each bring their header.
    const isNewHeader =
      !table.isDeclared && line > table.start && headerRank(row) === HEADER_RANK.withThemes;
    if (isNewHeader) [header, columns] = [row, columnsOf(row, [row], language)];
    if (line === header?.line) {
      if (!table.isDeclared) reportHeader(row, columns, collector);
      return;
    }
    const width = header?.cells.length ?? 0;
    const [word = '', clue, theme] = [columns.word, columns.clue, columns.theme].map(
      (index) => cells[index],
    );
    if (width > 1 && header?.cells.every((name, index) => name === cells[index])) return;
    if (row.isBanner) {
      section = filled(row).join();
      warn(columns.theme < 0 ? 'assumed-theme' : 'title', line, section);
      return;
    }

    if (header && cells.slice(width).some(Boolean)) warn('extra-cells', line, word);
    // The author may mean "as above", as merged cells do, or may mean none.
    if (theme) themed = true;
    else if (themed && word) warn('no-theme', line, word);
    else if (columns.clue >= 0 && !isWide(row) && isAllCapitals(word))
      warn('maybe-heading', line, word);
    const entry = { line, clue, theme: columns.theme < 0 ? section : (theme ?? '') };
    // `Animales: gato, perro` has all of a theme's words in its line.
    const words = row.isPair && columns.theme === 0 ? word.replace(/\.$/, '').split(',') : [word];
    const isOdd = cells.length === 1 && width > 1 && word.includes(',');
    for (const each of words) add({ ...entry, word: withoutMarker(each.trim()), isOdd });
  });
}
