import { catalan } from './ca.js';
import { english } from './en.js';
import { spanish } from './es/spanish.js';
import type { Language } from './language.js';

export const LANGUAGES: readonly Language[] = [spanish, english, catalan];

/** Where a language's package is in the repository. */
export const folderOf = ({ code }: Language): URL =>
  new URL(`../../../packages/words-${code}/`, import.meta.url);
