// Lines that hold a word and its clue: `perro: dog`, `perro - dog`, `perro = dog`, `perro ..... dog`.
import { isMarker, withoutListMarker } from './markers.js';
import { filled, type Row } from './sheet.js';

/** The colon of `10:30` or of an address separates nothing, and nor do the three dots of a phrase. */
export const PAIR_SIGN =
  /(?:::?(?![\d/])|(?<!,) [-–—] | (?:=>?|→|->|\.{3}|…) |\.{4,99}|…{2,99})(?=\s*\S)/;

/** `Tema 3: Los animales` is a heading, though it has a pair's sign. `tema: topic` is a pair. */
export const isSection = (text: string): boolean =>
  /^(?:tema|unidad|unitat|unit|lecci[oó]n|lliçó|lesson) ?\d+ ?[-–—:.] /i.test(text) ||
  /^T(?:ema|EMA): /.test(text);

/** Makes two cells of a row's one text, if it is a pair. */
export function splitPair(row: Row): Row {
  const cells = filled(row);
  const [first = '', text = first] = cells;
  if (cells.length > (isMarker(first) ? 2 : 1) || isSection(text)) return row;
  const item = withoutListMarker(text);
  const sign = PAIR_SIGN.exec(item);
  if (!sign?.index) return row;
  const at = text.length - item.length + sign.index;
  const pair = [text.slice(0, at).trim(), text.slice(at + sign[0].length).trim()];
  return { line: row.line, cells: [...cells.slice(0, -1), ...pair], isPair: true };
}
