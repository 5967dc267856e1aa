import { offered, type Meanings } from '../words/offers.js';
import type { ClueOptions } from './clue.js';

/**
 * A built-in word's meaning is the element's own, or else the one that the page has for its language.
 *
 * @param wordsLang - The language of the words. The default is Spanish.
 * @param meanings - The element's own.
 * @param isOwn - Tells a page's own word, which has no meaning, where the element knows them.
 * @example
 * ```ts
 * import { clueOptions } from '@recreo/web-components/authoring';
 * import { meanings } from '@recreo/words-es/meanings';
 *
 * const options = clueOptions('es', meanings);
 * ```
 */
export function clueOptions(
  wordsLang: string | undefined,
  meanings: Meanings | undefined,
  isOwn?: (word: string) => boolean | undefined,
): ClueOptions {
  function meaningOf(word: string): string | undefined {
    if (isOwn?.(word)) return undefined;
    const found = [meanings?.[word], offered('meanings', wordsLang ?? 'es')?.[word]];
    // Every object inherits `constructor`, which is also a word.
    return found.find((meaning) => typeof meaning === 'string');
  }
  return { wordsLang, meaningOf };
}
