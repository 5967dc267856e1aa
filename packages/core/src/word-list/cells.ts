// Tidies and checks one word, clue or theme, for lists and calendars alike.
import { MAX_CLUE_LENGTH } from '../clues.js';
import { hasLetter } from '../hangman/slots.js';
import { MAX_STRING_LENGTH } from '../schema.js';
import { isOddText } from './odd-entries.js';
import type { Warn } from './sheet.js';
import type { WordListWarningReason } from './types.js';

/** A lost or control character, or what UTF-8, a Mac or DOS gives when it is read as Windows-1252. */
export const DAMAGED = /[\ufffd\p{Cc}\p{Cs}]|Ã[¡-¿‘“‰š]|[a-z][‡Ž‚¢£¤][a-z]/u;
/** The dots that get typed for the one in Catalan's `l·l`. */
const OTHER_DOT = /(?<=l)[•∙⋅‧](?=l)/gi;

const squeeze = (cell: string): string => cell.replace(/[ \t]+/g, ' ');
export const tidyWord = (cell: string): string => squeeze(cell).replace(OTHER_DOT, '·');

export const oneLine = (cell = ''): string => cell && squeeze(cell.replaceAll('\n', ' '));

export function whyUnplayable(
  word: string,
  theme: string,
  alphabet: string,
): WordListWarningReason | undefined {
  if (!word) return 'no-word';
  if (word.length > MAX_STRING_LENGTH || theme.length > MAX_STRING_LENGTH) return 'too-long';
  if (DAMAGED.test(word + theme)) return 'damaged';
  return hasLetter(word, alphabet) ? undefined : 'no-letters';
}

/** Cuts between characters, never inside one. */
const cutShort = (clue: string): string =>
  `${clue
    .slice(0, MAX_CLUE_LENGTH - 1)
    .replace(/\p{Cs}$/u, '')
    .trimEnd()}…`;

/** A clue as it is kept: cut short if it is long, and `''` if it is damaged. */
export function checkedClue(clue: string, line: number, word: string, warn: Warn): string {
  if (DAMAGED.test(clue)) {
    warn('damaged-clue', line, word);
    return '';
  }
  if (isOddText(clue)) warn('odd-clue', line, word, { clue });
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  warn('long-clue', line, word, { max: MAX_CLUE_LENGTH });
  return cutShort(clue);
}
