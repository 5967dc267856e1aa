import { chosenColumns, columnsOf, indexOfName } from './columns.js';
import { askForColumns } from './errors.js';
import {
  findHeader,
  findLoneHeader,
  findOtherHeader,
  findPartialHeader,
  HEADER_RANK,
  headerCandidates,
} from './header.js';
import { readList } from './list.js';
import { languageOf, roleOf, type Language } from './names.js';
import { splitPair } from './pairs.js';
import {
  filled,
  isWide,
  mapRows,
  type Collector,
  type ColumnIndexes,
  type Row,
  type Sheet,
} from './sheet.js';
import { readTable, type Table } from './table.js';
import type { WordListColumns } from './types.js';

export interface LayoutOptions {
  readonly alphabet: string;
  readonly separator?: string | undefined;
  readonly columns?: WordListColumns | undefined;
}

const rowsFrom = (rows: readonly Row[], start: number): Row[] =>
  rows.filter(({ line }) => line >= start);

/** A header of several columns, by its format or by the names that the reader knows. */
export function knownHeader(sheet: Sheet): Row | undefined {
  const { head, shape, cards, hasHeader, isOneLine } = sheet;
  if (cards ?? hasHeader) return hasHeader ? head[0] : undefined;
  const [rank, index] = findHeader(head);
  if (rank === HEADER_RANK.withThemes) return head[index];
  // A template that nobody has filled in has only its header, which is not a line of words.
  const isTemplate = !isOneLine && head.every((row) => filled(row).every(roleOf));
  if (shape === 'words' && !isTemplate) return undefined;
  return rank === HEADER_RANK.withOthers ? head[index] : findOtherHeader(head);
}

/** The table as the caller's `columns` describe it. */
function chosenTable(sheet: Sheet, chosen: WordListColumns, { warn }: Collector): Table {
  const { head } = sheet;
  const names = Object.values(chosen).filter((column) => typeof column === 'string');
  const countNames = (row: Row): number =>
    names.filter((name) => indexOfName(row, name) >= 0).length;
  const [named] = headerCandidates(head)
    .filter(countNames)
    .sort((a, b) => countNames(b) - countNames(a) || Number(isWide(b)) - Number(isWide(a)));
  const sure = named ?? knownHeader({ ...sheet, shape: undefined }) ?? findLoneHeader(head);
  const header = sure ?? findPartialHeader(head);
  if (header && !sure) {
    const word = typeof chosen.word === 'number' ? header.cells[chosen.word] : undefined;
    warn('assumed-header', header.line, filled(header).join(), { word: word ?? '' });
  }
  // With no header, lone cells with a capital above the first full row are its title.
  const first = headerCandidates(head).find(
    (row) => isWide(row) || /^\p{Ll}/u.test(filled(row).join()),
  );
  const start = (header ?? (head.some(isWide) ? first : undefined))?.line ?? 0;
  const columns = chosenColumns(chosen, header, rowsFrom(head, start));
  return { start, header, columns, isDeclared: true };
}

/** The table of a flash-card export: the front of a card is the word, and its back the clue. */
function cardTable(
  { head, hasHeader }: Sheet,
  cards: ColumnIndexes,
  language: Language,
  { warn }: Collector,
): Table {
  const header = hasHeader ? head[0] : undefined;
  const roles = header?.cells.map(roleOf) ?? [];
  const named = roles.findIndex((role) => role === 'word' || role === language);
  const isReversed = named === cards.clue;
  const word = named < 0 ? cards.word : named;
  const columns = { word, clue: isReversed ? cards.word : cards.clue, theme: cards.theme };
  const first = head.find((row) => row !== header && row.cells[word] && row.cells[columns.clue]);
  if (first) {
    const [front = '', clue = ''] = [first.cells[word], first.cells[columns.clue]];
    warn('assumed-clues', first.line, front, { clue });
  }
  return { start: 0, header, columns, isDeclared: true };
}

function findTable(sheet: Sheet, options: LayoutOptions, collector: Collector): Table | undefined {
  const { head, cards, shape } = sheet;
  const language = languageOf(options.alphabet);
  if (options.columns) return chosenTable(sheet, options.columns, collector);
  if (cards) return cardTable(sheet, cards, language, collector);
  const header = knownHeader(sheet);
  if (header) {
    const start = header.line;
    // Two columns of a Markdown table, whatever it calls them, are most likely words and clues.
    const isPlain = sheet.hasHeader && header.cells.length < 3 && !header.cells.some(roleOf);
    const pair = { word: 0, clue: header.cells.length > 1 ? 1 : -1, theme: -1, isAssumed: true };
    const columns = isPlain ? pair : columnsOf(header, rowsFrom(head, start), language);
    return { start, header, columns };
  }
  const partial = shape === 'words' || findLoneHeader(head) ? undefined : findPartialHeader(head);
  if (partial) throw askForColumns('unknown-columns', partial, rowsFrom(head, partial.line));
  return undefined;
}

/** Makes two cells of each pair. Under a lone "Palabra", a few such lines are titles of works. */
function withPairs(sheet: Sheet): Sheet {
  const count = sheet.head.filter((row) => splitPair(row).isPair).length;
  const isFew = count * 2 < sheet.head.length;
  if (!count || (isFew && (sheet.shape === 'words' || findLoneHeader(sheet.head)))) return sheet;
  return { ...mapRows(sheet, splitPair), shape: sheet.shape === 'phrases' ? 'phrases' : undefined };
}

/** Finds the entries of a sheet, or throws if it can be read in two ways. */
export function readSheet(source: Sheet, options: LayoutOptions, collector: Collector): void {
  const isSplit = options.separator ?? source.cards ?? knownHeader(source);
  const sheet = isSplit ? source : withPairs(source);
  const everyCell = options.columns?.everyCell ?? false;
  const table = sheet.head.length && !everyCell && findTable(sheet, options, collector);
  if (table) {
    readTable(sheet, table, languageOf(options.alphabet), collector);
    return;
  }
  const header = sheet.isOneLine ? undefined : findLoneHeader(sheet.head);
  readList(sheet, { header, everyCell }, collector);
}
