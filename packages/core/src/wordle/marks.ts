import { fold, SPANISH_ALPHABET } from '../letters.js';
import { fieldError } from '../field-error.js';
import type { Mark, WordleRow } from './types.js';

export const MARKS: readonly Mark[] = ['correct', 'present', 'absent'];

/** Marks a guess against a target. Both are already letters, and of the same length. */
export function markLetters(guess: string, target: string): Mark[] {
  const letters = guess.split('');
  // A copy that the guess has in its place belongs to that green.
  const spare = target.split('').filter((letter, position) => letter !== letters[position]);
  return letters.map((letter, position) => {
    if (letter === target[position]) return 'correct';
    if (!spare.includes(letter)) return 'absent';
    spare.splice(spare.indexOf(letter), 1);
    return 'present';
  });
}

/** The most letters in a Wordle's word. */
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
    throw fieldError('invalid-argument', 'answer', `at most ${MAX_WORDLE_LENGTH} letters`, answer);
  }
  if (letters.length !== target.length) {
    throw fieldError('invalid-argument', 'guess', `${target.length} letters`, guess);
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
