import { dsvFormat } from 'd3-dsv';
import { ambiguous } from './faults.js';
import { findHeader } from './header.js';
import type { Row } from './types.js';

/** Enough of a text to hold its title and its header. */
const HEAD = 20_000;

function split(source: string, delimiter: string, strict: boolean): Row[] {
  // People type `"a", "b"`, but to a CSV reader a quote counts only right beside a delimiter.
  const gap = delimiter === '\t' ? ' ' : '[ \t]';
  const padding = RegExp(`(^|[${delimiter}])${gap}+(?=")|(")${gap}+(?=[${delimiter}]|$)`, 'gm');
  const text = source.replace(padding, '$1$2');
  let at = 0;
  let next = 1;

  // Only `parseRows` may be used: `parse` compiles code, which a strict CSP forbids.
  return dsvFormat(delimiter).parseRows(text, (raw) => {
    const line = next++;
    let mixed = false;
    // The library forgives broken quotes and counts no lines, so each cell is traced in the text.
    const cells = raw.map((cell) => {
      if (text[at] === '"') {
        const written = `"${cell.replaceAll('"', '""')}"`;
        const end = text[at + written.length] ?? '\n';
        if (strict && !(text.startsWith(written, at) && (end === delimiter || end === '\n'))) {
          throw ambiguous(
            next - 1,
            'a quote does not close at the end of its cell. Fix or remove it',
          );
        }
        next += cell.split('\n').length - 1;
        at += written.length + 1;
      } else {
        mixed ||= /[,;\t]/.test(cell.trim());
        at += cell.length + 1;
      }
      return cell.trim();
    });
    return cells.some(Boolean) ? { line, cells, mixed } : null;
  });
}

/** The delimiter that reveals a header, or else one that stands outside quotes. */
function findDelimiter(text: string): string {
  const bare = text.replace(/"[^"]*"/g, '');
  const scores = [',', ';', '\t', '|'].map((delimiter) => {
    const [rank] = findHeader(split(text.slice(0, HEAD), delimiter, false));
    return { delimiter, score: rank * 2 + Number(bare.includes(delimiter)) };
  });
  return scores.reduce((best, other) => (other.score > best.score ? other : best)).delimiter;
}

export function readRows(source: string): [rows: Row[], delimiter: string] {
  // Excel's own hint. Its line stays, empty, so that the others keep their numbers.
  const [hint = '', named] = /^"?sep=([,;\t|]).*/i.exec(source) ?? [];
  const text = source.slice(hint.length);
  const delimiter = named ?? findDelimiter(text);
  return [split(text, delimiter, true), delimiter];
}
