import { fieldError } from './field-error.js';
import { string, type Schema } from './schema.js';

/** The default alphabet: the 27 Spanish letters. */
export const SPANISH_ALPHABET = 'abcdefghijklmnñopqrstuvwxyz';

/** The 26 Latin letters and ç. Accents are no letters of their own, nor is the dot of l·l. */
export const CATALAN_ALPHABET = 'abcçdefghijklmnopqrstuvwxyz';

/** The 26 Latin letters. */
export const ENGLISH_ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

const MAX_LETTERS = 100;

export const lowerCase = (text: string): string => text.toLowerCase().normalize('NFC');

/**
 * A string in capitals, as boards show it. ß stays as it is, since its capital would be two
 * letters.
 *
 * @example
 * ```ts
 * import { upperCase } from '@recreo/core/text';
 *
 * upperCase('straße'); // 'STRAßE'
 * ```
 */
export const upperCase = (text: string): string =>
  text.includes('ß') ? text.split('ß').map(upperCase).join('ß') : text.toUpperCase();

/** Catalan l·l as two Ls, whichever dot it was typed with. The text is in lower case. */
export const undotted = (text: string): string => text.replace(/(?:l[·•‧∙⋅.]|ŀ)l/g, 'll');

/** Splits a string into its characters, each with the accents that sit on it. */
export const characters = (text: string): string[] => text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

export const isLetter = (character: string, alphabet: string): boolean =>
  character.length === 1 && alphabet.includes(character);

/** Whether the text is made of the alphabet's letters alone, exactly as they are written there. */
export function isWrittenIn(text: string, alphabet: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (!alphabet.includes(text.charAt(index))) return false;
  }
  return true;
}

/** Drops accents, outermost first, until a letter of the alphabet is left. */
function foldCharacter(character: string, alphabet: string): string {
  const parts = character.normalize('NFD');
  // No letter has more than three accents, so any beyond those need no look.
  for (let end = Math.min(parts.length, 4); end > 0; end--) {
    const letter = parts.slice(0, end).normalize('NFC');
    if (isLetter(letter, alphabet)) return letter;
  }
  return character;
}

/**
 * A typed text as letters of an alphabet: lower-case, and without the accents that the alphabet
 * lacks. Catalan l·l is two Ls. Whatever else is no letter of it stays, in lower-case NFC.
 *
 * @param alphabet - The letters, in lower-case NFC.
 * @example
 * ```ts
 * import { fold } from '@recreo/core';
 *
 * fold('CAÑÓN'); // 'cañon'
 * fold('cañón', 'abcdefghijklmnopqrstuvwxyz'); // 'canon'
 * ```
 */
export function fold(text: string, alphabet: string = SPANISH_ALPHABET): string {
  if (isWrittenIn(text, alphabet)) return text;
  const lower = lowerCase(text);
  if (isWrittenIn(lower, alphabet)) return lower;
  return characters(undotted(lower))
    .map((character) => foldCharacter(character, alphabet))
    .join('');
}

// Each letter is one UTF-16 unit, so that a folded word can be indexed like an array.
const isAlphabet = (letters: string): boolean =>
  letters.length <= MAX_LETTERS &&
  /^\p{L}{2,}$/u.test(letters) &&
  new Set(letters).size === letters.length;

/** An alphabet in any case or Unicode form. It comes out in lower-case NFC. */
export const alphabetSchema: Schema<string> = (value, code, field) => {
  if (value === SPANISH_ALPHABET || value === CATALAN_ALPHABET || value === ENGLISH_ALPHABET)
    return value;
  const letters = lowerCase(string()(value, code, field));
  if (isAlphabet(letters)) return letters;
  throw fieldError(code, field, `2 to ${MAX_LETTERS} different letters`, value);
};
