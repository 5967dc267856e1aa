import { fold } from '../letters.js';

/**
 * The letter of the alphabet that a key stands for, whatever its case or accent, or `''` if none.
 *
 * @example
 * ```ts
 * import { SPANISH_ALPHABET } from '@recreo/core';
 * import { letterOf } from '@recreo/core/controllers';
 *
 * letterOf('Á', SPANISH_ALPHABET); // 'a'
 * ```
 */
export function letterOf(key: string, alphabet: string): string {
  const letter = fold(key, alphabet);
  return letter.length === 1 && alphabet.includes(letter) ? letter : '';
}
