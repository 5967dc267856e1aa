// A series or a daily puzzle makes a game for each word, all on one dictionary. Checking that is
// most of the time that making a game takes, so it is done once.
import { latest } from '../latest.js';
import { fold, isWrittenIn } from '../letters.js';
import { fieldError } from '../field-error.js';
import { list, string } from '../schema.js';
import { MAX_WORDLE_LENGTH } from './marks.js';

const MAX_WORDS = 1_000_000;

/** A word's letters, if it has `length` of them and all are of the alphabet. */
export function playable(word: string, length: number, alphabet: string, field: string): string {
  const folded = fold(word, alphabet);
  const hasLetters = length > 0 && length <= MAX_WORDLE_LENGTH && isWrittenIn(folded, alphabet);
  if (hasLetters && folded.length === length) return folded;
  const size = hasLetters ? length : `1 to ${MAX_WORDLE_LENGTH}`;
  throw fieldError('invalid-options', `options.${field}`, `${size} letters of the alphabet`, word);
}

/** Words as letters. */
export interface Dictionary {
  readonly words: readonly string[];
  has(word: string): boolean;
}

function dictionaryOf(words: readonly string[]): Dictionary {
  // No page should wait for this before its first guess.
  let index: Set<string> | undefined;
  return { words, has: (word) => (index ??= new Set(words)).has(word) };
}

/** Whether no word needs folding. One search tells that much sooner than a look at each. */
const arePlain = (words: readonly string[], length: number, alphabet: string): boolean =>
  length > 0 &&
  length <= MAX_WORDLE_LENGTH &&
  words.every((word) => word.length === length) &&
  !new RegExp(`[^${alphabet}]`).test(words.join(''));

export interface CheckedList {
  /** The list as it was when it was checked. */
  readonly words: readonly string[];
  /** Its words as letters. They are checked when first asked for. */
  folded(length: number, alphabet: string): Dictionary;
}

const known = /* @__PURE__ */ new WeakMap<object, CheckedList>();

/** Unless it is frozen, as the built-in ones are, a list may have been edited since it was checked. */
export function checkedList(given: unknown, name: 'answers' | 'guesses'): CheckedList {
  const before = Array.isArray(given) ? known.get(given) : undefined;
  const same = given as readonly unknown[];
  const isUnchanged = ({ words }: CheckedList): boolean =>
    words === same ||
    (words.length === same.length && words.every((word, at) => word === same[at]));
  if (before && isUnchanged(before)) return before;

  const copy = list(string(), 0, MAX_WORDS)(given, 'invalid-options', `options.words.${name}`);
  const words = Object.isFrozen(given) ? (given as readonly string[]) : copy;
  const folded = latest((length: number, alphabet: string) =>
    dictionaryOf(
      arePlain(words, length, alphabet)
        ? words
        : words.map((word, at) => playable(word, length, alphabet, `words.${name}.${at}`)),
    ),
  );
  const checked = { words, folded };
  known.set(same, checked);
  return checked;
}
