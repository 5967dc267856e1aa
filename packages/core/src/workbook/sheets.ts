// Decides which sheets of a workbook hold words, and what their names mean.
import { isWordListError } from '../word-list/errors.js';
import { findLoneHeader } from '../word-list/header.js';
import { knownHeader, readSheet } from '../word-list/layout.js';
import type { WordListSetup } from '../word-list/options.js';
import { columnChoices, readingsOf } from '../word-list/readings.js';
import { withAsides, type Collector, type Sheet } from '../word-list/sheet.js';
import type { WordListColumns, WordListError } from '../word-list/types.js';
import type { Worksheet } from './grid.js';

/** The names that programs give a new sheet, which say nothing of its words. Numbers adds its table's. */
const UNNAMED =
  /^(hoja|full|sheet|feuil(le)?|folha|tabelle|foglio)( de c[aà]lcul| de cálculo)? ?\d*( - ta\w+ \d+)?$/i;

/** The names of a sheet that explains the others. */
const ABOUT =
  /^(read ?me|l[eé]e(me|r)|llegeix-me|instruc\p{L}+|not[ae]s|info\p{L}*|portada|[ií]ndice|[ií]ndex)$/iu;
/** The first sheet of whatever Apple's Numbers exports. */
const SUMMARY = /^(export summary|resum(en)? de (la |l['’])?exportaci[oó]n?)$/i;

/** What a trial reading of a sheet shows. */
interface Trial {
  readonly worksheet: Worksheet;
  readonly read: (collector: Collector) => void;
  /** Whether a header, or the columns of the whole workbook, say that it is a list. */
  readonly isSure: boolean;
  readonly hasWords: boolean;
  /** Whether its name, or its being mostly sentences, suggests a sheet of instructions. */
  readonly isProse: boolean;
  readonly error?: WordListError;
}

function tryReading(worksheet: Worksheet, setup: WordListSetup, columns?: WordListColumns): Trial {
  const { name, rows } = worksheet;
  const sheet: Sheet = { rows, head: rows, shape: rows.length < 2 ? 'words' : undefined };
  const readAs = (columns: WordListColumns | undefined, collector: Collector): void =>
    readSheet(sheet, { alphabet: setup.alphabet, columns }, collector);
  const read = (collector: Collector): void => readAs(columns, collector);
  const isSure =
    (columns !== undefined && columns === setup.columns) ||
    (knownHeader(sheet) ?? findLoneHeader(rows)) !== undefined;
  let [words, sentences] = [0, 0];
  try {
    read({
      warn: () => undefined,
      add({ word }) {
        words++;
        if (word.endsWith('.') || word.split(' ', 6).length > 5) sentences++;
      },
    });
  } catch (error) {
    if (!isWordListError(error)) throw error;
    const choices = columnChoices(error).map((own) => ({
      sheets: { ...setup.sheets, [name]: own },
    }));
    const readings = readingsOf(choices, ({ sheets }, to) =>
      readAs(sheets?.[name] ?? undefined, to),
    );
    Object.assign(error, { readings, values: { ...error.values, sheet: name } });
    error.message = `Sheet ${JSON.stringify(name.slice(0, 40))}. ${error.message}`;
    return { worksheet, read, isSure, hasWords: false, isProse: ABOUT.test(name), error };
  }
  const isProse = !columns && (ABOUT.test(name) || sentences * 2 >= words);
  return { worksheet, read, isSure, hasWords: words > 0, isProse };
}

/** Beside a sheet that is surely a list, one of marks or instructions is passed over. */
function chooseLists(trials: readonly Trial[]): Trial[] {
  const hasSure = trials.some(({ isSure, hasWords }) => isSure && hasWords);
  const hasAny = trials.some(({ hasWords }) => hasWords);
  return trials.filter(({ error, isSure, hasWords, isProse }) => {
    if (error && (isSure || !(hasSure || (isProse && hasAny)))) throw error;
    return hasWords && (isSure || !hasSure || !isProse);
  });
}

/** Reads the lists of a workbook. If there are several, each sheet names its words' theme. */
export function readSheets(
  worksheets: readonly Worksheet[],
  setup: WordListSetup,
  collectorOf: (sheet: string) => Collector,
): void {
  const chosen = new Map(Object.entries(setup.sheets ?? {}));
  const trials = worksheets
    .filter(({ name }) => chosen.get(name) !== null && !SUMMARY.test(name))
    .map((each) => tryReading(each, setup, chosen.get(each.name) ?? setup.columns));
  // Columns that fit one sheet may not fit another, which is then read by itself.
  const fits = trials.some(({ hasWords }) => hasWords);
  const again = (trial: Trial): Trial =>
    fits && trial.error && !chosen.has(trial.worksheet.name)
      ? tryReading(trial.worksheet, setup)
      : trial;
  const lists = new Map(
    chooseLists(setup.columns ? trials.map(again) : trials).map((trial) => [
      trial.worksheet,
      trial,
    ]),
  );

  for (const worksheet of worksheets) {
    const { name, isHidden, rows, doubts } = worksheet;
    const collector = collectorOf(name);
    if (isHidden) collector.warn('hidden-sheet', 0, name);
    else if (rows.length && !lists.has(worksheet)) collector.warn('unread-sheet', 0, name);
    else
      withAsides(collector, doubts, ({ add, warn }) => {
        const sheetTheme = lists.size > 1 && !UNNAMED.test(name) ? name : undefined;
        let hasWarned = false;
        lists.get(worksheet)?.read({
          warn,
          add(entry) {
            // A blank in a column of themes is `''`, and does not take the sheet's name.
            const takesName = sheetTheme !== undefined && entry.theme === undefined;
            if (takesName && !hasWarned) warn('assumed-theme', entry.line, sheetTheme);
            hasWarned ||= takesName;
            add({ ...entry, theme: entry.theme ?? sheetTheme });
          },
        });
      });
  }
}
