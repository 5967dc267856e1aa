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

/** Faster than `replaceAll`, on words this short. */
export function showLetter(hidden: string, letter: string): string {
  let shown = '';
  let from = 0;
  for (let at = hidden.indexOf(letter); at >= 0; at = hidden.indexOf(letter, from)) {
    shown += hidden.slice(from, at) + SHOWN;
    from = at + 1;
  }
  return shown + hidden.slice(from);
}

export const showPosition = (hidden: string, position: number): string =>
  hidden.slice(0, position) + SHOWN + hidden.slice(position + 1);

export const hiddenPositions = (hidden: string): number[] =>
  hidden.split('').flatMap((letter, position) => (letter === SHOWN ? [] : [position]));
