import { show } from '../field-error.js';
import type { Warn } from './sheet.js';
import type { WordListWarning, WordListWarningReason } from './types.js';

const WARNINGS: Record<WordListWarningReason, [code: WordListWarning['code'], message: string]> = {
  repeated: ['duplicate', 'Repeated.'],
  'too-long': ['unplayable', 'Word or theme too long.'],
  damaged: ['unplayable', 'A line break, or a damaged character: save the file as CSV UTF-8.'],
  'no-letters': ['unplayable', 'No letter of the alphabet.'],
  'no-word': ['unplayable', 'No word.'],
  'not-one-word': ['unplayable', 'Not one word of up to 30 letters.'],
  'above-header': ['ignored', 'Above the header.'],
  'unread-columns': ['ignored', 'Columns not read. Name one "theme" to use it.'],
  title: ['ignored', 'Read as a title.'],
  prose: ['ignored', 'Read as a remark, not as an entry.'],
  'damaged-clue': ['ignored', 'Its clue has a damaged character.'],
  'hidden-sheet': ['ignored', 'A hidden sheet.'],
  'unread-sheet': ['ignored', 'No list in this sheet.'],
  'no-value': ['ignored', 'A formula with no value.'],
  more: ['ignored', 'More warnings, not listed.'],
  'no-theme': ['no-theme', 'No theme.'],
  'not-a-word': ['doubtful', 'Perhaps not a word.'],
  'odd-clue': ['doubtful', 'Its clue or its theme has markup or an error value.'],
  'extra-cells': ['doubtful', 'More cells than the header.'],
  'assumed-header': ['doubtful', 'Read as a header. `columns` can choose other columns.'],
  'assumed-clues': ['doubtful', 'Read as a word and its clue, as are rows like it.'],
  'assumed-phrases': ['doubtful', 'Read as one phrase, commas and all.'],
  'assumed-numbering': ['doubtful', 'What stands before each word is read as numbering.'],
  'assumed-theme': ['doubtful', 'Read as the name of a theme.'],
  'maybe-heading': ['doubtful', 'Read as a word, but perhaps a heading.'],
  'no-clue': ['doubtful', 'Read as a word with no clue.'],
  'long-clue': ['doubtful', 'Its clue is cut short.'],
  note: ['doubtful', 'Notes such as this one go with the clue.'],
  shortened: ['doubtful', 'Played without its article or punctuation.'],
  'true-or-false': ['doubtful', 'A logical value, not the text that was typed.'],
  'no-date': ['ignored', 'No date.'],
  'bad-date': ['unplayable', 'Not a day that exists, written as 31/01/2027 or 2027-01-31.'],
  'repeated-date': ['duplicate', 'Its date already has a word.'],
  'repeated-word': ['doubtful', 'Also the word of another date.'],
  'date-order': ['doubtful', 'Read with the day first, but the dates suggest another order.'],
  'out-of-order': ['doubtful', 'Out of order among the dates around it.'],
  'wrong-weekday': ['doubtful', 'Its date falls on another day of the week.'],
  'date-number': ['doubtful', "Numbers such as this one are read as a spreadsheet's dates."],
  'unread-notes': ['ignored', 'Columns not read. The notes are in the first one named "note".'],
};

const MAX_WARNINGS = 100;

export function warningOf(
  ...[reason, line, entry, values = {}]: Parameters<Warn>
): WordListWarning {
  const [code, message] = WARNINGS[reason];
  return { code, line, entry, message, reason, values };
}

/** Gathers warnings up to a bound. Past it, a flood of one reason does not hide another. */
export function warningList(): { warn: Warn; list: () => WordListWarning[] } {
  const kept: WordListWarning[] = [];
  const reasons = new Set<WordListWarningReason>();
  let count = 0;
  let lastLine = 0;

  return {
    warn(reason, line, entry, values) {
      if (kept.length < MAX_WARNINGS || !reasons.has(reason)) {
        kept.push(warningOf(reason, line, entry, values));
      } else count++;
      reasons.add(reason);
      lastLine = line;
    },
    list: () => (count ? [...kept, warningOf('more', lastLine, '', { count })] : kept),
  };
}

/** The first entry that could not be played, as a sentence for the error that none could. */
export function firstUnplayable(warnings: readonly WordListWarning[]): string | undefined {
  const first = warnings.find(({ code }) => code === 'unplayable');
  if (!first) return undefined;
  const { line, entry, message } = first;
  return entry ? `Line ${line}, ${show(entry)}: ${message}` : `Line ${line}: ${message}`;
}
