// Clues stay out of states. A view looks them up, so editing one changes no save or recording, and
// a run that was saved without clues cannot show one early.
import { fieldError } from './field-error.js';
import { defaulted, isRecord, oneOf, satisfying, type Schema } from './schema.js';

/** The most characters in a clue. */
export const MAX_CLUE_LENGTH: number = 300;

/** When a word's clue shows: from the `start`, or at the `end`, together with the word. */
export type ClueAt = 'start' | 'end';

/** By word, as {@link spelled}. A map, so that a word such as `constructor` finds nothing built in. */
export type Clues = ReadonlyMap<string, string>;

/** A caller's word as a state holds it: trimmed, and in NFC. */
export const spelled = (word: string): string => word.trim().normalize('NFC');

export const clueAtSchema = (): Schema<ClueAt> => defaulted(oneOf(['start', 'end']), 'start');

// A character takes one or two UTF-16 units, so only a string in between needs counting.
const isClue = (value: unknown): boolean =>
  typeof value === 'string' &&
  (value.length <= MAX_CLUE_LENGTH ||
    (value.length <= 2 * MAX_CLUE_LENGTH && Array.from(value).length <= MAX_CLUE_LENGTH));

export const clueSchema = (): Schema<string> =>
  satisfying(`a string of up to ${MAX_CLUE_LENGTH} characters`, isClue);

/** A blank clue is none. A record that many themes share, such as a dictionary, is read once. */
export function cluesSchema(): Schema<Clues> {
  const read = new Map<unknown, Clues>();
  const checkClue = clueSchema();
  return (value = {}, code, field) => {
    const known = read.get(value);
    if (known) return known;
    if (!isRecord(value) || Symbol.iterator in value) {
      throw fieldError(code, field, 'a plain object with a string for each word', value);
    }
    const clues = new Map<string, string>();
    for (const [word, given] of Object.entries(value)) {
      const clue = checkClue(given, code, `${field}.${word.slice(0, 40)}`);
      if (clue.trim() !== '') clues.set(spelled(word), clue);
    }
    read.set(value, clues);
    return clues;
  };
}

/** The clue that a view may hold, given whether it holds the word. */
export const shownClue = (
  clue: string | undefined,
  clueAt: ClueAt,
  showsWord: boolean,
): string | null => (showsWord || clueAt === 'start' ? (clue ?? null) : null);
