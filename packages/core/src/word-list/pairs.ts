// Lines that hold a word and its clue: `perro: dog`, `perro - dog`, `perro = dog`.
import { isMarker, withoutListMarker } from './markers.js';
import { filled, mapRows, type Row, type Sheet } from './sheet.js';

/** The colon of `10:30` or of an address separates nothing. */
export const PAIR_SIGN = /(?::(?![\d/])|(?<!,) [-–—] | (?:=>?|→|->) )(?=\s?\S)/;

/** `Tema 3: Los animales` is a heading, though it has a pair's sign. */
export const SECTION =
  /^(?:(?:tema|unidad|unitat|unit|lecci[oó]n|lliçó|lesson) ?\d+ ?[-–—:.]|tema:) /i;

function splitPair(row: Row): Row {
  const cells = filled(row);
  const [first = '', text = first] = cells;
  if (cells.length > (isMarker(first) ? 2 : 1) || SECTION.test(text)) return row;
  const item = withoutListMarker(text);
  const sign = PAIR_SIGN.exec(item);
  if (!sign?.index) return row;
  const at = text.length - item.length + sign.index;
  const pair = [text.slice(0, at).trim(), text.slice(at + sign[0].length).trim()];
  return { line: row.line, cells: [...cells.slice(0, -1), ...pair], isPair: true };
}

/** Makes two cells of each such line, if half of the lines are so. A few may be titles of works. */
export function splitPairs(sheet: Sheet): Sheet {
  const count = sheet.head.filter((row) => splitPair(row).isPair).length;
  if (!count || count * 2 < sheet.head.length) return sheet;
  return { ...mapRows(sheet, splitPair), shape: undefined };
}
