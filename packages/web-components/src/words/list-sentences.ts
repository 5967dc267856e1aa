import type { RecreoError } from '@recreo/core';
import { createTranslator } from '@recreo/core/text';
import { isWordListError, type WordListValues, type WordListWarning } from '@recreo/core/word-list';
import type { Translate } from '../language/language.js';
import { listMessages, type SentenceKey } from './list-catalogue.js';

/** Enough of a word or a clue to find it in its list. */
const SHOWN = 60;

/** The errors that the elements throw themselves, which have no reason. */
const ELEMENTS_OWN: Partial<Record<RecreoError['code'], SentenceKey>> = {
  'word-list-unreachable': 'list-unreachable',
  'word-list-not-text': 'list-workbook',
  'word-list-empty': 'list-no-answers',
};

function explain(
  key: SentenceKey,
  values: WordListValues & { readonly entry?: string; readonly n?: number },
  t: Translate<SentenceKey>,
): string {
  const short = Object.entries(values).map(([name, value]: [string, string | number]) => {
    const isLong = typeof value === 'string' && value.length > SHOWN;
    return [name, isLong ? `${value.slice(0, SHOWN)}…` : value] as const;
  });
  const shown = Object.fromEntries(short);
  const text = t(key, shown);
  // A line's number is a name, so it takes no thousands separator.
  const place = { ...shown, line: String(values.line), text };
  if (values.sheet !== undefined) return t(values.line ? 'list-sheet-row' : 'list-sheet', place);
  return values.line ? t('list-line', place) : text;
}

/** A warning as a sentence for the list's author, with its place. It is text, never HTML. */
export function explainWarning(warning: WordListWarning, t: Translate<SentenceKey>): string {
  const { reason, values, line, entry } = warning;
  if (reason === 'more') return explain('list-more', { n: values.count ?? 0 }, t);
  return explain(`list-${reason}`, { ...values, line, entry }, t);
}

/** An error as a sentence for the list's author, or `undefined` if it is not about a list. */
export function explainError(error: RecreoError, t: Translate<SentenceKey>): string | undefined {
  if (isWordListError(error)) return explain(`list-${error.reason}`, error.values, t);
  const key = ELEMENTS_OWN[error.code];
  return key && t(key);
}

/** Translates outside an element, and so has no `Language` of its own. */
export const listTranslator = (lang: 'es' | 'ca' | 'en'): Translate<SentenceKey> =>
  createTranslator(listMessages, { lang }).translate;
