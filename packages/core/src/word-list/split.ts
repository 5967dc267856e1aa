// A text as rows of cells: a table, pairs, a plain list, or flash cards in any of those forms.
import { hasMarkup, keepCommasOfClues, plainCard, SOUND, type Directives } from './cards.js';
import { isWordListError, unknownSeparator } from './errors.js';
import { withoutHtml } from './markup.js';
import { COMMA_IN_NOTE } from './notes.js';
import type { WordListSetup } from './options.js';
import { PAIR_SIGN } from './pairs.js';
import { NO_DELIMITER, PLAIN_COMMA, PLAIN_QUOTE, splitRows } from './rows.js';
import { ALIGNED, DELIMITERS, findSeparator } from './separator.js';
import { mapRows, type Row, type Sheet } from './sheet.js';
import { tidy } from './text.js';

/** How many rows are held at once, to judge the layout and to find headings. */
const MAX_HEAD = 100_000;
/** What a spreadsheet or a typist leaves at the ends of a line. */
const PADDING = /^[,;\t]+|(?<![,; \t])[,; \t]+$/gm;

/** Goes through the rows once, to keep the first and to see whether they are one line of words. */
function survey(text: string, delimiter: string): Sheet {
  const rows = splitRows(text, delimiter, true);
  const head: Row[] = [];
  // A row is closed if it does not end with a delimiter.
  const seen = { closed: 0, isLastClosed: false, isRagged: false };
  rows.forEach((row) => {
    if (head.length < MAX_HEAD) head.push(row);
    seen.isLastClosed = row.cells.at(-1) !== '';
    seen.closed += Number(seen.isLastClosed);
    seen.isRagged ||= row.cells.length !== head[0]?.cells.length;
  });
  const sheet = { head, rows: head.length < MAX_HEAD ? head : rows };
  if (head.length < 2) return { ...sheet, shape: 'words', isOneLine: !text.includes('\n') };
  // A typed line wraps after its commas. Padded columns end so too, but are all as wide.
  const wraps = delimiter === ',' && seen.closed === Number(seen.isLastClosed);
  const isTyped = seen.isRagged || (seen.isLastClosed && text.includes(', '));
  return wraps && isTyped ? { ...sheet, shape: 'words' } : sheet;
}

/** Flash cards and typed lines quote nothing, so there a quote that does not close is just text. */
export function sheetOf(text: string, delimiter: string): Sheet {
  try {
    return survey(text, delimiter);
  } catch (error) {
    if (!isWordListError(error) || delimiter === ',' || delimiter === ';') throw error;
    return survey(text.replaceAll('"', PLAIN_QUOTE), delimiter);
  }
}

const byLines = (text: string): Sheet => sheetOf(text.replace(PADDING, ''), NO_DELIMITER);

/** The caller's own sign. Where lines have it a different number of times, a clue holds it too. */
function bySeparator(text: string, separator: string): Sheet {
  if (DELIMITERS.includes(separator)) return sheetOf(text, separator);
  const sheet = byLines(text);
  const partsOf = ({ cells: [cell = ''] }: Row): string[] => cell.split(separator);
  const widths = new Set(sheet.head.map((row) => partsOf(row).length).filter((width) => width > 1));
  const split = (row: Row): Row => {
    const [first = '', ...rest] = partsOf(row);
    const cells = widths.size > 1 && rest[0] ? [first, rest.join(separator)] : [first, ...rest];
    return { ...row, cells: cells.map((cell) => cell.trim()), isPair: cells.length === 2 };
  };
  return separator === '\n' ? sheet : { ...mapRows(sheet, split), shape: undefined };
}

/** An attribute has `perro: dog, gato: cat` on one line, and Quizlet `perro,dog;gato,cat`. */
function onePairALine(text: string): string {
  const line = text.trim();
  if (line.includes('\n')) return text;
  const hasCards = /;(?! )./.test(line) && !line.includes('"');
  const pieces = line.split(hasCards ? /;(?! )/ : line.includes(';') ? ';' : ',').filter(Boolean);
  const isPair = (piece: string): boolean =>
    PAIR_SIGN.test(piece) || (hasCards && /[^\s,](?:\t|,(?! ))[^\s,]/.test(piece));
  return pieces.every(isPair) ? text.replace(line, () => pieces.join('\n')) : text;
}

function splitUndeclared(source: string, setup: WordListSetup, isRaw = true): Sheet {
  const text = onePairALine(
    source.replace(COMMA_IN_NOTE, (note) => note.replaceAll(',', PLAIN_COMMA)),
  );
  const { delimiter, hasHeader, hasPhrases, unknown } = findSeparator(text, Boolean(setup.columns));
  if (unknown) throw unknownSeparator(unknown);
  if (hasHeader) return sheetOf(text, delimiter);
  // Older flash cards do not declare their HTML, whose own signs must not count as separators.
  if (isRaw && hasMarkup(text)) {
    const plain = tidy(withoutHtml(text.replaceAll('&quot;', PLAIN_QUOTE).replace(SOUND, '')));
    return mapRows(splitUndeclared(plain, setup, false), (row) =>
      plainCard(row, { isHtml: false }),
    );
  }
  if (delimiter === ' ') return sheetOf(text.replace(RegExp(ALIGNED, 'gu'), '\t'), '\t');
  const isCards = delimiter === ',' && text.trim().includes('\n');
  const sheet =
    delimiter === NO_DELIMITER
      ? byLines(text)
      : sheetOf(isCards ? keepCommasOfClues(text) : text, delimiter);
  return hasPhrases ? { ...sheet, shape: sheet.shape ?? 'phrases' } : sheet;
}

export function splitText(directives: Directives, setup: WordListSetup): Sheet {
  const { text, cards, hasHeader } = directives;
  const separator = setup.separator ?? directives.delimiter;
  if (!cards) return separator ? bySeparator(text, separator) : splitUndeclared(text, setup);
  const delimiter = directives.delimiter ?? findSeparator(text, true).delimiter;
  const sheet = setup.separator ? bySeparator(text, setup.separator) : sheetOf(text, delimiter);
  return { ...mapRows(sheet, (row) => plainCard(row, directives)), cards, hasHeader };
}
