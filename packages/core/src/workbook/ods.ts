import { notWorkbook } from './errors.js';
import { newGrid, type Cell, type Worksheet } from './grid.js';
import { appendToCell, newMeters } from './limits.js';
import { readXml, type Attribute } from './xml.js';
import type { Zip } from './zip.js';

const MANIFEST = 'META-INF/manifest.xml';
/** What has paragraphs or tables of its own, but is no part of a cell's text. */
const NOT_CELLS = ['annotation', 'frame', 'custom-shape', 'shapes', 'tracked-changes', 'dde-links'];
const SPACING = new Map([
  ['s', ' '],
  ['tab', ' '],
  ['line-break', '\n'],
]);
/** What a sheet counts for in cells, so that a workbook cannot have millions. */
const SHEET_CELLS = 100;
/** How a formula's error is shown: `#N/A`, `#DIV/0!`, `Err:502`. */
const ERROR = /^(#|Err:)/;

const countOf = (attribute: Attribute, name: string): number =>
  Math.max(1, Math.floor(Number(attribute(`number-${name}`))) || 1);

interface StoredCell {
  readonly repeats: number;
  readonly type: string;
  readonly formula: string;
  /** The value, for a program that writes no text to show. */
  readonly value: string;
  text: string;
}

function toCell({ type, formula, value, text }: StoredCell): Cell {
  const shown = text || value;
  if (formula && (ERROR.test(shown) || (!shown && !type && !/""/.test(formula)))) {
    return { text: shown || formula.replace(/^\w+:/, ''), doubt: 'no-value' };
  }
  return { text: shown, doubt: type === 'boolean' ? 'true-or-false' : undefined };
}

async function hasPassword(zip: Zip): Promise<boolean> {
  let isFound = false;
  const open = (name: string): void => void (isFound ||= name === 'encryption-data');
  if (zip.has(MANIFEST)) await readXml(zip.read(MANIFEST), { open });
  return isFound;
}

/** The sheets of an OpenDocument spreadsheet, in the order of their tabs. */
export async function readOds(zip: Zip): Promise<Worksheet[]> {
  if (!zip.has('content.xml') || (await hasPassword(zip))) throw notWorkbook();
  const meters = newMeters();
  const sheets: Worksheet[] = [];
  const hiddenStyles = new Set<string>();
  let style = '';
  let sheet = { name: '', isHidden: false, grid: newGrid(meters) };
  let [line, column, rowRepeats] = [1, 0, 1];
  let cell: StoredCell | undefined;
  let isInParagraph = false;

  function openCell(attribute: Attribute): void {
    const [across, down] = [
      countOf(attribute, 'columns-spanned'),
      countOf(attribute, 'rows-spanned'),
    ];
    if (across > 1 || down > 1) {
      sheet.grid.merge({
        top: line,
        left: column,
        bottom: line + down - 1,
        right: column + across - 1,
      });
    }
    cell = {
      repeats: countOf(attribute, 'columns-repeated'),
      type: attribute('value-type'),
      formula: attribute('formula'),
      value: attribute('string-value') || attribute('value') || attribute('date-value'),
      text: '',
    };
  }

  /** Empty cells repeat to the edge of the sheet, so only the others are gone through. */
  function closeCell(stored: StoredCell): void {
    const content = toCell(stored);
    const isRead = !sheet.isHidden && content.text.trim() !== '';
    for (let down = 0; isRead && down < rowRepeats; down++) {
      for (let across = 0; across < stored.repeats; across++) {
        sheet.grid.set(line + down, column + across, content);
      }
    }
    column += stored.repeats;
    cell = undefined;
  }

  function write(text: string): void {
    if (cell && isInParagraph) cell.text = appendToCell(cell.text, text);
  }

  await readXml(zip.read('content.xml'), {
    skips: NOT_CELLS,
    open(name, attribute, parent) {
      if (parent === 'body' && name !== 'spreadsheet') throw notWorkbook();
      if (name === 'style') style = attribute('name');
      else if (name === 'table-properties' && attribute('display') === 'false') {
        meters.cells(1);
        hiddenStyles.add(style);
      } else if (name === 'table') {
        meters.cells(SHEET_CELLS);
        const isHidden = hiddenStyles.has(attribute('style-name'));
        sheet = { name: attribute('name'), isHidden, grid: newGrid(meters) };
        line = 1;
      } else if (name === 'table-row')
        [column, rowRepeats] = [0, countOf(attribute, 'rows-repeated')];
      else if (name === 'table-cell') openCell(attribute);
      else if (name === 'covered-table-cell') column += countOf(attribute, 'columns-repeated');
      else if (name === 'p' || name === 'h') {
        // Any drawing in a cell may have a label of its own.
        isInParagraph = parent === 'table-cell' || parent === 'list-item';
        if (cell?.text) write('\n');
      } else write(SPACING.get(name) ?? '');
    },
    text: write,
    close(name) {
      if (name === 'p' || name === 'h') isInParagraph = false;
      else if (name === 'table-cell' && cell) closeCell(cell);
      else if (name === 'table-row') line += rowRepeats;
      else if (name === 'table' && !cell) {
        sheets.push(sheet.grid.finish(sheet.name, sheet.isHidden));
        sheet = { ...sheet, grid: newGrid(meters) };
      }
    },
  });
  return sheets;
}
