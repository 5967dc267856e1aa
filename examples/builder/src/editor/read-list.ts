// Turns a text or a file into rows for the table.
import { RecreoError } from '@recreo/core';
import {
  isWordListError,
  parseWordList,
  type WordListError,
  type WordListReading,
  type WordListWarning,
} from '@recreo/core/word-list';
import { isWorkbook, parseWorkbook } from '@recreo/core/workbook';
import { ALPHABETS, type Language, type Row } from '../design.js';
import { tidyRow } from './rows.js';

export interface Source {
  /** A file's name, or `''` for a text. */
  readonly name: string;
  readonly content: string | ArrayBuffer;
  readonly wordsLang: Language;
}

/** What the teacher has said about a list. */
export type Choice = WordListReading['options'];

/** How a list, or one of its sheets, could be read. */
export interface Question extends Pick<WordListError, 'rows' | 'readings'> {
  readonly sheet: string | undefined;
}

export interface Reading {
  /** In the order of the source, also those that no game can play. */
  readonly rows: readonly Row[];
  /** What the reader assumed or left out, apart from what the rows will say themselves. */
  readonly notes: readonly WordListWarning[];
  readonly error: RecreoError | null;
  /** `null` if there is nothing to choose. */
  readonly question: Question | null;
  readonly isWorkbook: boolean;
}

/** The reader offers its readings only in an error, so it is asked for a column that none has. */
const NO_SUCH_COLUMN = { word: Number.MAX_SAFE_INTEGER - 1 };

async function read({ content, wordsLang }: Source, choice: Choice): Promise<Reading> {
  const rows: Row[] = [];
  const ofRows = new Set<WordListWarning['reason']>(['more', 'no-theme']);
  const parse = typeof content !== 'string' && isWorkbook(content) ? parseWorkbook : parseWordList;
  const none = {
    rows,
    notes: [],
    error: null,
    question: null,
    isWorkbook: parse === parseWorkbook,
  };
  try {
    const { warnings } = await parse(content as ArrayBuffer, {
      ...choice,
      alphabet: ALPHABETS[wordsLang],
      onEntry(entry) {
        rows.push(tidyRow(entry));
        for (const { reason } of entry.warnings) ofRows.add(reason);
      },
    });
    return { ...none, notes: warnings.filter(({ reason }) => !ofRows.has(reason)) };
  } catch (error) {
    if (!(error instanceof RecreoError)) throw error;
    // Rows of which none can be played still go to the table, where they can be corrected.
    if (error.code === 'word-list-empty' && rows.length > 0) return none;
    // No choice of columns closes a quote.
    const asks =
      isWordListError(error) &&
      error.reason !== 'open-quote' &&
      error.rows.length + error.readings.length > 0;
    const question = asks && {
      rows: error.rows,
      readings: error.readings,
      sheet: error.values.sheet,
    };
    return { ...none, rows: [], error, question: question || null };
  }
}

/** A list that is clear has a question too, so that the teacher can still say otherwise. */
export async function readList(source: Source, choice: Choice): Promise<Reading> {
  const reading = await read(source, choice);
  if (reading.error || (choice.columns ?? choice.sheets)) return reading;
  const { question } = await read(source, { ...choice, columns: NO_SUCH_COLUMN });
  const readings = reading.isWorkbook ? [] : (question?.readings ?? []);
  return { ...reading, question: question && { rows: question.rows, readings, sheet: undefined } };
}
