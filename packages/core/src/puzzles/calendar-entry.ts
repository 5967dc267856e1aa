import { clueSchema, spelled } from '../clues.js';
import { isIsoDate } from '../dates.js';
import { fieldError, within } from '../field-error.js';
import { nullable, object, optional, string } from '../schema.js';
import { sampleOf, type AnyPuzzle } from './define.js';

/** A day of the editor's calendar. */
export interface Entry {
  readonly word: string;
  readonly clue: string | null;
}

/**
 * Gives the function that checks a day's entry, and throws unless the puzzle can play its word.
 *
 * @param days - Checked at once, so that a bad date or word shows at the start and not on its day.
 */
export function entryReader(
  puzzle: AnyPuzzle,
  days: Readonly<Record<string, unknown>> = {},
): (date: string, given: unknown) => Entry {
  // A database gives `null` for a note that is missing.
  const schema = object({ word: string(1), clue: optional(nullable(clueSchema())) });
  const playable = new Set<string>();

  function read(date: string, given: unknown): Entry {
    const field = `options.calendar.${date}`;
    const entry = schema(given, 'invalid-options', field);
    const word = spelled(entry.word);
    if (!playable.has(word))
      within('invalid-options', `${field}.word`, () => sampleOf(puzzle, word));
    playable.add(word);
    return { word, clue: entry.clue?.trim() ? entry.clue : null };
  }

  for (const [date, entry] of Object.entries(days)) {
    if (!isIsoDate(date))
      throw fieldError('invalid-options', 'options.calendar', 'dates as YYYY-MM-DD', date);
    read(date, entry);
  }
  return read;
}
