// `text.ts` turns bytes into text, and `split.ts` or `markdown.ts` turns that into rows, as a workbook
// brings them. `layout.ts` finds their entries, in a table or a list, and `collect.ts` checks each.
import { readDirectives } from './cards.js';
import { collection } from './collect.js';
import { isWordListError } from './errors.js';
import { readSheet } from './layout.js';
import { isMarkdown, readMarkdown } from './markdown.js';
import { wordListSetup, type WordListSetup } from './options.js';
import { columnChoices, readingsOf } from './readings.js';
import { HEAD_LENGTH } from './rows.js';
import { findSeparator } from './separator.js';
import type { Collector } from './sheet.js';
import { splitText } from './split.js';
import { readText } from './text.js';
import type { WordList, WordListError, WordListOptions, WordListReading } from './types.js';

function read(text: string, setup: WordListSetup, collector: Collector): void {
  const directives = readDirectives(text);
  const isTable = (): boolean => findSeparator(text, true).hasHeader === true;
  if (directives.text === text && isMarkdown(text, isTable)) readMarkdown(text, setup, collector);
  else readSheet(splitText(directives, setup), setup, collector);
}

function readingsFor(error: WordListError, text: string, setup: WordListSetup): WordListReading[] {
  const { separator } = setup;
  const { separator: found } = error.values;
  const choices = [
    ...(found ? [{ separator: found }] : []),
    ...columnChoices(error).map((columns) => ({ ...(separator && { separator }), columns })),
    ...(text.includes('\t') ? [] : [{ separator: '\n' }]),
  ];
  const end = text.indexOf('\n', HEAD_LENGTH);
  const head = text.slice(0, end < 0 ? 2 * HEAD_LENGTH : end);
  return readingsOf(choices, (options, collector) =>
    read(head, { ...setup, columns: undefined, ...options }, collector),
  );
}

/**
 * Reads a caller's own words, with any clues and themes: a plain list, pairs, a CSV table, Markdown
 * or flash cards. What it leaves out, assumes or doubts, it reports as a warning.
 *
 * - Words come out in NFC, trimmed, with their case and accents. Words and themes have up to 200
 *   characters, and a clue is cut to 300. Themes are not filled down.
 * - A heading is known by a final colon, by lacking the number or clue that other lines have, or by
 *   capitals that open every block, within the first 100,000 rows. A title that looks like the
 *   words under it is read as one.
 * - A header may stand under 20 title rows. A lone `Palabra` on the first line is one. A single row
 *   with no header is a line of words.
 * - Cells are separated by a comma, a semicolon, a tab or `|`, and Excel's `sep=` line is obeyed.
 * - Markdown's headings and nested items name themes, and its paragraphs are left out.
 * - Anki's decks become themes, its HTML is dropped, and a cloze note gives its first gap as the
 *   word.
 * - UTF-16 needs its byte-order mark. Other legacy encodings are read as Windows-1252.
 *
 * @param input - Text, or a file's bytes in UTF-8, UTF-16 or Windows-1252. Up to 5 MB.
 * @throws A {@link WordListError} when the list is empty, ambiguous, not text or too large.
 * @example
 * ```ts
 * import { hangman } from '@recreo/core';
 * import { parseWordList } from '@recreo/core/word-list';
 *
 * const { themes, warnings } = parseWordList('Palabra;Tema;Pista\ngato;Animales;Maúlla');
 * for (const { message } of warnings) console.warn(message);
 * const game = hangman({ themes });
 * ```
 */
export function parseWordList(
  input: string | Uint8Array | ArrayBuffer,
  options: WordListOptions = {},
): WordList {
  const setup = wordListSetup(options);
  const { collector, finish } = collection(setup);
  const text = readText(input);
  try {
    read(text, setup, collector());
  } catch (error) {
    if (!isWordListError(error) || error.code !== 'word-list-ambiguous') throw error;
    throw Object.assign(error, { readings: readingsFor(error, text, setup) });
  }
  return finish();
}
