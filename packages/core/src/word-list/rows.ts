/* eslint-disable no-control-regex -- Tidy text has none of these, so they can stand in for others. */
import { dsvFormat } from 'd3-dsv';
import { wordListError } from './errors.js';
import type { Row, Rows } from './sheet.js';

/** Stands for a comma that is part of its cell. */
export const PLAIN_COMMA = '\x01';
/** Stands for a quote that is part of its cell. */
export const PLAIN_QUOTE = '\x02';
/** The delimiter that makes each line one cell. */
export const NO_DELIMITER = '\x03';

export const QUOTED = /"[^"]*"/g;
/** Enough of a text to hold its title and its header. */
export const HEAD_LENGTH = 20_000;

const restore = (cell: string): string =>
  cell.replace(/[\x01\x02]/g, (sign) => (sign === PLAIN_COMMA ? ',' : '"'));

/**
 * Splits a text at its line ends and at one delimiter, as CSV does.
 *
 * @param strict - Whether going through the rows throws at a broken quote.
 */
export function splitRows(source: string, delimiter: string, strict: boolean): Rows {
  // People type `"a", "b"`, but to a CSV reader a quote counts only right beside a delimiter.
  const gap = delimiter === '\t' ? ' ' : '[ \t]';
  const start = `(^|[${delimiter}])`;
  // A quoted cell is matched whole, so that the spaces inside it stay.
  const quoted = `${start}${gap}*("[^"]*(?:""[^"]*)*")${gap}*(?=[${delimiter}]|$)`;
  const text = source.replace(RegExp(`${quoted}|${start}${gap}+(?=")`, 'gm'), '$1$2$3');

  return {
    forEach(visit) {
      let at = 0;
      let next = 1;
      // Only `parseRows` may be used: `parse` compiles code, which a strict CSP forbids.
      dsvFormat(delimiter).parseRows(text, (cells) => {
        const line = next++;
        // The library forgives broken quotes and counts no lines, so each cell is traced in the text.
        cells.forEach((cell, index) => {
          if (text[at] === '"') {
            const written = `"${cell.replaceAll('"', '""')}"`;
            const end = text[at + written.length] ?? '\n';
            if (strict && !(text.startsWith(written, at) && (end === delimiter || end === '\n'))) {
              const cause = 'a quote does not close at the end of its cell. Fix or remove it';
              throw wordListError('open-quote', `Line ${next - 1}: ${cause}.`, { line: next - 1 });
            }
            next += cell.split('\n').length - 1;
            at += written.length + 1;
          } else at += cell.length + 1;
          cells[index] = restore(cell.trim());
        });
        if (cells.some(Boolean)) visit({ line, cells });
        return null;
      });
    },
  };
}

/** The first rows that a delimiter gives, broken quotes or not. */
export function firstRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  splitRows(text.slice(0, HEAD_LENGTH), delimiter, false).forEach((row) => rows.push(row));
  return rows;
}
