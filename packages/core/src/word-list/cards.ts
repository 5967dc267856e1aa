// What Anki and Quizlet add to plain CSV when they export flash cards as text.
import { withoutHtml } from './markup.js';
import { PLAIN_COMMA } from './rows.js';
import type { ColumnIndexes, Row } from './sheet.js';
import { tidy } from './text.js';

const DIRECTIVE =
  /^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' };
/** Anki writes at most ten directives, and a person may add some comments. */
const PREAMBLE = /^(?:#.*\n*){1,50}/;
/** A gap in a sentence: `{{c1::perro}}`, or `{{c1::perro::a hint}}`. */
const CLOZE = /\{\{c\d{1,3}::([^{}:]*)(?:::[^{}]*)?\}\}/g;

export const SOUND = /\[sound:[^[\]]*\]/g;

export interface Directives {
  /** Without the directives. Their lines stay, empty, so that the others keep their numbers. */
  readonly text: string;
  readonly delimiter?: string | undefined;
  readonly cards?: ColumnIndexes | undefined;
  readonly hasHeader?: boolean;
  readonly isHtml?: boolean | undefined;
}

/** Reads what a text says about itself: Excel's `sep=` line, or Anki's `#key:value` lines. */
export function readDirectives(source: string): Directives {
  const [hint, named] = /^"?sep=([,;\t|]).*/i.exec(source) ?? [];
  if (hint) return { text: source.slice(hint.length), delimiter: named };

  const [preamble = ''] = PREAMBLE.exec(source) ?? [];
  const declared = new Map<string, string>();
  const emptied = preamble.replace(/.+/g, (line) => {
    const [, key, value = ''] = DIRECTIVE.exec(line) ?? [];
    if (key) declared.set(key.toLowerCase(), value);
    return key?.toLowerCase() === 'columns' ? value : '';
  });
  if (!declared.size) return { text: source };

  const columnOf = (key: string): number =>
    (parseInt(declared.get(`${key} column`) ?? '') || 0) - 1;
  const special = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const [word = 0, clue = 1] = [0, 1, 2, 3, 4, 5].filter((index) => !special.includes(index));
  const separator = declared.get('separator')?.toLowerCase() ?? '';
  return {
    text: emptied + source.slice(preamble.length),
    delimiter: Object.entries(SEPARATORS).find(
      ([name, sign]) => separator === sign || separator.trim().startsWith(name),
    )?.[1],
    cards: { word, clue, theme: columnOf('deck') },
    hasHeader: declared.has('columns'),
    isHtml: declared.has('html') ? /true/i.test(declared.get('html') ?? '') : undefined,
  };
}

/** Whether a text has the markup of an Anki export, which older ones do not declare. */
export const hasMarkup = (text: string): boolean =>
  /<br ?\/?>|<\/(div|span|strong|em|font|p|[biu])>|<img |&nbsp;|\[sound:/.test(text);

/** A card as plain text. A sentence with a gap becomes the missing word, and the rest its clue. */
export function plainCard(row: Row, { cards, isHtml = true }: Partial<Directives>): Row {
  const cells = row.cells.map((cell, index) => {
    if (index === cards?.theme) return cell.split('::').at(-1) ?? '';
    const silent = cell.replace(SOUND, '');
    return isHtml ? withoutHtml(silent) : silent;
  });
  const { word = 0, clue = 1 } = cards ?? {};
  const sentence = cells[word] ?? '';
  const [gap] = sentence.matchAll(CLOZE);
  if (gap) {
    cells[word] = gap[1] ?? '';
    cells[clue] = sentence.replace(CLOZE, (_, text: string) => (text === gap[1] ? '…' : text));
  }
  return { ...row, cells: cells.map((cell) => tidy(cell).trim()) };
}

/** Quizlet quotes nothing, but its comma has no space after it, and those of a definition do. */
export function keepCommasOfClues(text: string): string {
  const isOther = /^(?![^,\n]+,[^\s,]).|,[^ \n].*,(?! )/m;
  return isOther.test(text) ? text : text.replaceAll(', ', `${PLAIN_COMMA} `);
}
