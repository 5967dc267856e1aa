// A series or a daily puzzle makes a game for each word, all on one dictionary. Checking that is
// most of the time that making a game takes, so it is done once.
import { fold, isWrittenIn } from '../letters.js';
import { mistake } from '../mistake.js';
import { list, text } from '../schema.js';
import { MAX_WORDLE_LENGTH } from './marks.js';

const MAX_WORDS = 1_000_000;

/** A word's letters, if it has `length` of them and all are of the alphabet. */
export function playable(word: string, length: number, alphabet: string, field: string): string {
  const folded = fold(word, alphabet);
  const hasLetters = length > 0 && length <= MAX_WORDLE_LENGTH && isWrittenIn(folded, alphabet);
  if (hasLetters && folded.length === length) return folded;
  const size = hasLetters ? length : `1 to ${MAX_WORDLE_LENGTH}`;
  throw mistake('invalid-options', `options.${field}`, `${size} letters of the alphabet`, word);
}

export interface CheckedList {
  /** The list as it was when it was checked. */
  readonly words: readonly string[];
  /** Its words as letters. They are checked when first asked for. */
  folded(length: number, alphabet: string): ReadonlySet<string>;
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

  const copy = list(text(), 0, MAX_WORDS)(given, 'invalid-options', `options.words.${name}`);
  const words = Object.isFrozen(given) ? (given as readonly string[]) : copy;
  let last: { key: string; set: Set<string> } | undefined;
  const checked: CheckedList = {
    words,
    folded(length, alphabet) {
      const key = `${length}${alphabet}`;
      if (last?.key === key) return last.set;
      const all = words.map((word, at) => playable(word, length, alphabet, `words.${name}.${at}`));
      last = { key, set: new Set(all) };
      return last.set;
    },
  };
  known.set(same, checked);
  return checked;
}
