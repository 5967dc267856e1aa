/**
 * A word list's warnings and errors as sentences for its author, in Spanish, Catalan or English. It
 * defines no element, and needs no DOM.
 *
 * @module @recreo/web-components/list-sentences
 */
import type { RecreoError } from '@recreo/core';
import type { WordListWarning } from '@recreo/core/word-list';
import { explainError, explainWarning, listTranslator } from './list-sentences.js';

/**
 * A warning of the reader, with its line or its sheet and row. It is text, never HTML.
 *
 * @example
 * ```ts
 * import { parseWordList } from '@recreo/core/word-list';
 * import { warningSentence } from '@recreo/web-components/list-sentences';
 *
 * for (const warning of parseWordList('gato\ngato').warnings)
 *   console.log(warningSentence(warning, 'es')); // Línea 2: «gato» está repetida y se omite.
 * ```
 */
export const warningSentence = (warning: WordListWarning, language: 'es' | 'ca' | 'en'): string =>
  explainWarning(warning, listTranslator(language));

/**
 * An error's cause and what to do about it, or `undefined` if it is not about a list.
 *
 * @example
 * ```ts
 * import { type RecreoError } from '@recreo/core';
 * import { errorSentence } from '@recreo/web-components/list-sentences';
 *
 * const explain = (error: RecreoError) => errorSentence(error, 'es') ?? error.message;
 * ```
 */
export const errorSentence = (
  error: RecreoError,
  language: 'es' | 'ca' | 'en',
): string | undefined => explainError(error, listTranslator(language));
