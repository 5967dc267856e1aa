import { fieldError } from '../field-error.js';
import { collection } from '../word-list/collect.js';
import { wordListSetup } from '../word-list/options.js';
import { sizeOf } from '../word-list/text.js';
import type { WordList, WordListOptions } from '../word-list/types.js';
import { notWorkbook } from './errors.js';
import { byteMeter } from './limits.js';
import { readOds } from './ods.js';
import { readSheets } from './sheets.js';
import { readXlsx } from './xlsx.js';
import { openZip } from './zip.js';

const ZIP = [0x50, 0x4b, 3, 4];

/**
 * Whether a file starts as .xlsx and .ods do, and so is for {@link parseWorkbook}.
 *
 * @example
 * ```ts
 * import { isWorkbook } from '@recreo/core/workbook';
 *
 * const isSpreadsheet = async (file: Blob) => isWorkbook(await file.arrayBuffer());
 * ```
 */
export function isWorkbook(file: Uint8Array | ArrayBuffer): boolean {
  const start = new Uint8Array(file.slice(0, ZIP.length));
  return ZIP.every((byte, index) => start[index] === byte);
}

/**
 * Reads a caller's own words from the sheets of an .xlsx or .ods file, with the options and the
 * result of `parseWordList`. A warning's `line` is the row, and `values.sheet` names its sheet.
 *
 * - Of several sheets, each names its words' theme, unless it has themes or a name such as `Hoja2`.
 * - Hidden sheets are left out, and so are instructions beside a sheet with a header. Hidden rows
 *   are read.
 * - A cell merged down belongs to each of its rows. A lone one merged across is a heading.
 * - A formula gives its saved value. Numbers and dates come as shown in .ods, and in .xlsx as
 *   `1234.5`, `50%`, `2027-01-06` and `10:30`.
 *
 * @param file - Up to 50 MB, packed or unpacked, with up to 500,000 cells and 5 MB of text.
 * @throws A `WordListError` when the file is no workbook, or is damaged, empty, ambiguous or too
 * large.
 * @example
 * ```ts
 * import { parseWorkbook } from '@recreo/core/workbook';
 *
 * export const themesOf = async (file: Blob) =>
 *   (await parseWorkbook(await file.arrayBuffer())).themes;
 * ```
 */
export async function parseWorkbook(
  file: Uint8Array | ArrayBuffer,
  options: WordListOptions = {},
): Promise<WordList> {
  const setup = wordListSetup(options);
  const size = sizeOf(file);
  if (size === undefined) throw fieldError('invalid-argument', 'file', 'bytes', file);
  byteMeter()(size);
  const bytes = new Uint8Array(file);
  if (!isWorkbook(bytes)) throw notWorkbook();

  const zip = await openZip(bytes, byteMeter());
  const sheets = await (zip.has('_rels/.rels') ? readXlsx(zip) : readOds(zip));

  const { collector, finish } = collection(setup);
  readSheets(sheets, setup, (sheet) => collector({ sheet }));
  return finish();
}
