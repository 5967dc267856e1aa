// Turns a text or a file into rows for the table.
import { RecreoError } from '@recreo/core';
import {
  isWordListError,
  parseWordList,
  type WordListColumns,
  type WordListWarning,
} from '@recreo/core/word-list';
import { isWorkbook, parseWorkbook } from '@recreo/core/workbook';
import { ALPHABETS, type Language, type Row } from '../design.js';
import { linkIn } from '../link.js';
import { orUndefined } from '../or-undefined.js';
import { columnsFound, readerColumns, type Columns } from './columns.js';
import { tidyRow } from './rows.js';

export interface Source {
  /** A file's name, or `''` for a text. */
  readonly name: string;
  readonly content: string | ArrayBuffer;
  readonly wordsLang: Language;
}

export interface Reading {
  readonly source: Source;
  /** In the order of the source, also those that no game can play. */
  readonly rows: readonly Row[];
  /** What the reader assumed or left out, apart from what the rows will say themselves. */
  readonly notes: readonly WordListWarning[];
  readonly error: RecreoError | null;
  /** `null` if the source has no columns to choose from. */
  readonly columns: Columns | null;
}

/** The reader gives a table's first rows only in an error, so it is asked for a column that none has. */
const NO_SUCH_COLUMN = { word: Number.MAX_SAFE_INTEGER - 1 };

async function read(source: Source, columns?: WordListColumns): Promise<Omit<Reading, 'columns'>> {
  const { content, wordsLang } = source;
  const rows: Row[] = [];
  const ofRows = new Set<WordListWarning['reason']>(['more', 'no-theme']);
  const parse = typeof content !== 'string' && isWorkbook(content) ? parseWorkbook : parseWordList;
  try {
    const { warnings } = await parse(content as ArrayBuffer, {
      alphabet: ALPHABETS[wordsLang],
      columns,
      onEntry(entry) {
        rows.push(tidyRow(entry));
        for (const { reason } of entry.warnings) ofRows.add(reason);
      },
    });
    return {
      source,
      rows,
      notes: warnings.filter(({ reason }) => !ofRows.has(reason)),
      error: null,
    };
  } catch (error) {
    if (!(error instanceof RecreoError)) throw error;
    // Rows of which none can be played still go to the table, where they can be corrected.
    const hasRows = error.code === 'word-list-empty' && rows.length > 0;
    return { source, rows: hasRows ? rows : [], notes: [], error: hasRows ? null : error };
  }
}

/** The rows of a text that needs no question. Any other has none. */
export function rowsIn(text: string, wordsLang: Language): Row[] {
  const rows: Row[] = [];
  const options = {
    alphabet: ALPHABETS[wordsLang],
    onEntry: (row: Row) => rows.push(tidyRow(row)),
  };
  return !linkIn(text) && orUndefined(() => parseWordList(text, options)) ? rows : [];
}

const sampleIn = (error: RecreoError | null): Columns['sample'] =>
  isWordListError(error) ? error.rows : [];

/** The list as the reader takes it unaided. */
export async function readList(source: Source): Promise<Reading> {
  const reading = await read(source);
  const sample = sampleIn(reading.error ?? (await read(source, NO_SUCH_COLUMN)).error);
  const isTable = sample.length > 1 && sample.some(({ length }) => length > 1);
  const isAsked = reading.error !== null && sample.length > 0;
  const first = reading.rows.find(({ word }) => word);
  return { ...reading, columns: isTable || isAsked ? columnsFound(sample, first) : null };
}

/** The list as the teacher says that its columns are. */
export async function readColumns(source: Source, columns: Columns): Promise<Reading> {
  const chosen = readerColumns(columns);
  if (!chosen) return { source, rows: [], notes: [], error: null, columns };
  return { ...(await read(source, chosen)), columns };
}
