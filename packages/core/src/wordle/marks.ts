import { fold, SPANISH_ALPHABET } from '../letters.js';
import { mistake } from '../mistake.js';
import type { Mark, WordleRow } from './types.js';

export const MARKS: readonly Mark[] = ['correct', 'present', 'absent'];

/** Marks a guess against a target. Both are already letters, and of the same length. */
export function markLetters(guess: string, target: string): Mark[] {
  // Sized at once: a list that grows by `push` takes room for seventeen.
  const marks = new Array<Mark>(guess.length);
  /** One bit for each position of the target that a yellow has used up. */
  let used = 0;
  for (let position = 0; position < guess.length; position++) {
    const letter = guess.charCodeAt(position);
    let mark: Mark = letter === target.charCodeAt(position) ? 'correct' : 'absent';
    for (let copy = 0; mark === 'absent' && copy < target.length; copy++) {
      // A copy that the guess has in its place belongs to that green.
      const isSpare = letter === target.charCodeAt(copy) && letter !== guess.charCodeAt(copy);
      if (!isSpare || used & (1 << copy)) continue;
      used |= 1 << copy;
      mark = 'present';
    }
    marks[position] = mark;
  }
  return marks;
}

/** The most letters in a Wordle's word. Marking keeps a bit for each in one integer. */
export const MAX_WORDLE_LENGTH: number = 30;

/**
 * Colours a guess: greens first, then yellows from left to right while the answer has copies left.
 * Both words are folded first.
 *
 * @example
 * ```ts
 * import { scoreGuess } from '@recreo/core';
 *
 * scoreGuess('salsa', 'gatos'); // ['present', 'correct', 'absent', 'absent', 'absent']
 * ```
 */
export function scoreGuess(guess: string, answer: string, alphabet = SPANISH_ALPHABET): Mark[] {
  const letters = fold(guess, alphabet);
  const target = fold(answer, alphabet);
  if (target.length > MAX_WORDLE_LENGTH) {
    throw mistake('invalid-argument', 'answer', `at most ${MAX_WORDLE_LENGTH} letters`, answer);
  }
  if (letters.length !== target.length) {
    throw mistake('invalid-argument', 'guess', `${target.length} letters`, guess);
  }
  return markLetters(letters, target);
}

/** The best mark that each letter has had. */
export function keyMarks(rows: readonly WordleRow[]): Record<string, Mark> {
  const keys: Record<string, Mark> = {};
  for (const { word, marks } of rows) {
    marks.forEach((mark, position) => {
      const letter = word.charAt(position);
      if (mark === 'correct' || (keys[letter] ?? 'absent') === 'absent') keys[letter] = mark;
    });
  }
  return keys;
}
