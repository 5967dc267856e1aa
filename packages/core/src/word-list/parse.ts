import { RecreoError } from '../error.js';
import { MAX_WORDS } from '../hangman/options.js';
import { hide, isSolved } from '../hangman/slots.js';
import { alphabetSchema, SPANISH_ALPHABET } from '../letters.js';
import { show } from '../mistake.js';
import { defaulted, MAX_TEXT, strictObject, text } from '../schema.js';
import { tooLarge } from './faults.js';
import { namesThemes, namesWords } from './header.js';
import { readLayout } from './layout.js';
import { readText } from './text.js';
import type { Collector, WordList, WordListOptions, WordListWarning } from './types.js';

const optionsSchema = () =>
  strictObject({
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
    theme: defaulted(text(), ''),
  });

/** The number or the bullet that a word processor puts before an item. */
const MARKER = /^(\d+[.)]|[-*•]) /;
/** A lost or control character, or UTF-8 that was read as Windows-1252 on its way here. */
const DAMAGED = /[\ufffd\p{Cc}\p{Cs}]|Ã[¡-¿‘“‰š]/u;
/** What no ordinary word or phrase holds: a note, a translation, or a `?` for a lost letter. */
const ODD = /[^\p{L}\p{M}\d ,.'’·¿?¡!&-]| - |\?\p{L}/u;

const squeeze = (cell: string): string => cell.replace(/[ \t]+/g, ' ');

function flaw(word: string, theme: string, alphabet: string): string | null {
  if (word.length > MAX_TEXT || theme.length > MAX_TEXT) return 'Word or theme too long.';
  if (DAMAGED.test(word + theme)) return 'A line break or a damaged character.';
  return isSolved(hide(word, alphabet)) ? 'No letter of the alphabet.' : null;
}

/**
 * Reads a host's own words: one a line, one line with commas, or a table whose header names a
 * word column and perhaps a theme column. What it leaves out or doubts, it reports as a warning.
 *
 * @param input - Text, or a file's bytes in UTF-8, UTF-16 or Windows-1252. Up to 5 MB.
 * @throws A `RecreoError` when the list is empty, ambiguous, not text or too large.
 * @example
 * ```ts
 * import { hangman } from '@recreo/core';
 * import { parseWordList } from '@recreo/core/word-list';
 *
 * const { themes, warnings } = parseWordList('Palabra;Tema\ngato;Animales\npera;Frutas');
 * for (const { message } of warnings) console.warn(message);
 * const game = hangman({ themes });
 * ```
 */
export function parseWordList(
  input: string | Uint8Array | ArrayBuffer,
  options: WordListOptions = {},
): WordList {
  const { alphabet, theme } = optionsSchema()(options, 'invalid-options', 'options');
  const groups = new Map<string, { name: string; words: Map<string, string> }>();
  const warnings: WordListWarning[] = [];
  let count = 0;

  const warn: Collector['warn'] = (code, line, entry, message) => {
    warnings.push({ code, line, entry, message });
  };

  const add: Collector['add'] = (line, cell, themeCell = '') => {
    const word = squeeze(cell).replace(MARKER, '');
    const ownTheme = squeeze(themeCell.replaceAll('\n', ' '));
    const why = flaw(word, ownTheme, alphabet);
    if (why) {
      warn('unplayable', line, word, why);
      return;
    }

    const name = ownTheme || theme;
    // A stray full stop, or a keyboard left in full-width letters, makes no theme of its own.
    const themeKey = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    const group = groups.get(themeKey) ?? { name, words: new Map<string, string>() };
    // Accents count, because "papa" and "papá" are two words.
    const key = word.toLowerCase();
    if (group.words.has(key)) {
      warn('duplicate', line, word, 'Repeated.');
      return;
    }
    if (++count > MAX_WORDS) throw tooLarge('a million words');
    groups.set(themeKey, group);
    group.words.set(key, word);

    // Perhaps a header that was not recognised as one: out of place, or aligned with spaces.
    const parts = word.split(' ');
    const heading = !ownTheme && parts.every((part) => namesWords(part) || namesThemes(part));
    if (heading || ODD.test(word)) warn('doubtful', line, word, 'Perhaps not a word.');
  };

  readLayout(readText(input), { add, warn });
  if (!count) {
    const [first] = warnings;
    const cause = first
      ? `Line ${first.line}, ${show(first.entry)}: ${first.message}`
      : 'Put one word a line.';
    throw new RecreoError('word-list-empty', `The list has no playable words. ${cause}`);
  }
  const themes = Array.from(groups.values(), ({ name, words }) => ({
    id: name,
    name,
    words: [...words.values()],
  }));
  return { themes, warnings };
}
