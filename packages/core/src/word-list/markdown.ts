// Markdown as people keep notes in it: headings name themes, items and table rows are entries.
// A parser of CommonMark would run lines together, and here each line is an entry.
import removeMarkdown from 'remove-markdown';
import { readSheet } from './layout.js';
import { withoutListMarker } from './markers.js';
import { withoutHtml } from './markup.js';
import type { WordListSetup } from './options.js';
import { PAIR_SIGN } from './pairs.js';
import { mapRows, withAsides, type Aside, type Collector, type Sheet } from './sheet.js';
import { sheetOf, splitText } from './split.js';
import { tidy } from './text.js';

const HEADING = /^ {0,3}#{1,6} +(?=\S)/;
const UNDERLINE = /^ {0,3}(?:={3,}|-{3,}) *$/;
/** What shows no text: a rule, a link's definition, or a comment. */
const UNSEEN = /^ *(?:[-*_=](?: *[-*_=]){2,}|\[[^\]]+\]: .*|<!--.*-->) *$/;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---$/my;
const ITEM = /^([ \t]*)(?:[-*+]|\d{1,4}[.)])[ \t]+(?:\[[ xX]\] +)?/;
/** `**gato** cat`: where a word stands out, what follows is its clue. */
const STRESSED = /^(\*\*[^*]+(?<![:=–—-])\*\*|__[^_]+(?<![:=–—-])__) +(?=[\p{L}¿¡*_])/u;
const BOLD_LINE = /^\*\*[^*\n]+\*\* *$/;
/** A line that is neither a heading nor all bold. */
const PLAIN_LINE = RegExp(`^(?!#|${BOLD_LINE.source}) *\\S`, 'm');
const TABLE_RULE = /^(?=.*\|)[ |:]*-[- |:]*$/m;
/** A header, its rule, and its rows. */
const TABLE = RegExp(`(^(?=.*\\|).+\\n${TABLE_RULE.source}(?:\\n(?=.*\\|).+)*)`, 'm');
const SIGNS = /^ {0,3}(?:#{1,6} |[-*+] \[[ xX]\] |> |={3,}$)|\*\*\S|__\S+__|\]\(|^[-*+] +[*_`]\S/m;
/** Longer than any word with its clue. */
const MAX_LINE = 1000;

/** Whether a text has a table, or has Markdown's signs and is no CSV file that happens to. */
export const isMarkdown = (text: string, isTable: () => boolean): boolean =>
  TABLE_RULE.test(text) || (SIGNS.test(text) && !isTable());

function shownText(line: string): string {
  if (line.length > MAX_LINE || !/[*_`~[<&\\]/.test(line)) return line;
  const options = { stripListLeaders: false, useImgAltText: false };
  return tidy(removeMarkdown(withoutHtml(line), options)).replaceAll('\n', ' ');
}

const indentOf = (line: string): number => ITEM.exec(line)?.[1]?.length ?? -1;

/** The text with only its entries, in their own lines, and what the other lines say. */
function plainNotes(source: string): { text: string; asides: Aside[] } {
  const asides: Aside[] = [];
  const hasItems = RegExp(ITEM, 'm').test(source) || TABLE_RULE.test(source);
  // Where every line is bold, bold marks no heading.
  const hasPlainLines = PLAIN_LINE.test(source);
  let [line, entries] = [0, 0];
  let above: { index: number; entries: number } | undefined;
  function addHeading(text: string): string {
    // A heading with no entry under it is a title.
    const last = above?.entries === entries ? asides[above.index] : undefined;
    if (above && last) asides[above.index] = { ...last, reason: 'title' };
    above = { index: asides.length, entries };
    asides.push({
      line,
      reason: 'assumed-theme',
      text: text.replace(/^tema: |:$| #+$/gi, '').trim(),
    });
    return '';
  }

  FRONT_MATTER.lastIndex = 0;
  const body = source.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  const text = body.replace(/^.*(?=\n?(.*))/gm, (whole, next: string) => {
    line++;
    const written = whole.replace(/^(?: ?>)+ ?/, '').trimEnd();
    if (written.includes('|') && !ITEM.test(written)) return (entries++, shownText(written));
    if (!written || UNSEEN.test(written)) return '';
    const [marker = ''] = ITEM.exec(written) ?? HEADING.exec(written) ?? [];
    const content = written.slice(marker.length).trim();
    const shown = shownText(content.replace(STRESSED, '$1: '));
    const isPair = PAIR_SIGN.test(shown);
    const isItem = indentOf(written) >= 0;
    const isBoldHeading =
      hasPlainLines && BOLD_LINE.test(content) && (hasItems || !BOLD_LINE.test(next));
    const isHeading = isItem
      ? !isPair && indentOf(next) > indentOf(written)
      : marker || UNDERLINE.test(next) || content.endsWith(':') || isBoldHeading;
    if (isHeading) return addHeading(shownText(content));
    const [word = ''] = shown.split(PAIR_SIGN, 1);
    const isProse = whole.startsWith('>') || word.split(' ', 6).length > 5 || word.endsWith('.');
    if (hasItems && !isItem && isProse) {
      asides.push({ line, reason: 'prose', text: shown });
      return '';
    }
    if (withoutListMarker(shown)) entries++;
    return isItem && shown ? `- ${shown}` : shown;
  });

  // One heading over all the entries divides nothing.
  const themes = asides.filter(({ reason }) => reason === 'assumed-theme');
  if (above && themes.length === 1 && above.entries === 0)
    asides[above.index] = { ...(asides[above.index] as Aside), reason: 'title' };
  return { text, asides };
}

function tableSheet(table: string): Sheet {
  const rows = table.replace(TABLE_RULE, '').replace(/^ *\||\| *$/gm, '');
  const sheet = sheetOf(rows, '|');
  return { ...sheet, shape: undefined, hasHeader: sheet.head[0]?.line === 1 };
}

export function readMarkdown(source: string, setup: WordListSetup, collector: Collector): void {
  const { text, asides } = plainNotes(source);
  withAsides(collector, asides, (themed) => {
    let above = 0;
    text.split(TABLE).forEach((piece, index) => {
      const offset = above;
      above += piece.length - piece.replaceAll('\n', '').length;
      if (!piece.trim()) return;
      const sheet = index % 2 ? tableSheet(piece) : splitText({ text: piece }, setup);
      const placed = mapRows(sheet, (row) => ({ ...row, line: row.line + offset }));
      readSheet({ ...placed, marksHeadings: true }, setup, themed);
    });
  });
}
