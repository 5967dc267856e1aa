import { characters, fold, isLetter, isWrittenIn } from '../letters.js';

/** Stands in a hidden word for a slot that shows. */
export const SHOWN = ' ';

/** One character a slot: the letter that finds it, or {@link SHOWN} if it is no letter. */
export function hide(word: string, alphabet: string): string {
  if (isWrittenIn(word, alphabet)) return word;
  return characters(word)
    .map((character) => fold(character, alphabet))
    .map((letter) => (isLetter(letter, alphabet) ? letter : SHOWN))
    .join('');
}

export const isSolved = (hidden: string): boolean => hidden.trim() === '';

export const hasLetter = (word: string, alphabet: string): boolean =>
  isLetter(word.charAt(0).toLowerCase(), alphabet) || !isSolved(hide(word, alphabet));

export const showLetter = (hidden: string, letter: string): string =>
  hidden.replaceAll(letter, SHOWN);

export const showPosition = (hidden: string, position: number): string =>
  hidden.slice(0, position) + SHOWN + hidden.slice(position + 1);

export const hiddenPositions = (hidden: string): number[] =>
  hidden.split('').flatMap((letter, position) => (letter === SHOWN ? [] : [position]));

/** A word or phrase as its letters, with one space for whatever stands between them. */
export const asLetters = (text: string, alphabet: string): string =>
  hide(fold(text, alphabet), alphabet).trim().replace(/ +/g, SHOWN);

/** Whether two results of {@link asLetters} differ in their spaces at most. */
export const isSameWord = (a: string, b: string): boolean =>
  a.replaceAll(SHOWN, '') === b.replaceAll(SHOWN, '');
