import { RecreoError } from '@recreo/core';
import { MAX_WORD_LIST_BYTES, type WordList } from '@recreo/core/word-list';
import { CHOICES, LANGUAGES, type Design, type GameName, type Language } from './design.js';
import { readWords, tableOf } from './word-text.js';

/** What the form holds. Changing the game keeps the words, and each game's own choices. */
export interface Draft {
  readonly language: Language;
  readonly game: GameName;
  readonly text: string;
  /** What the text or the last file gave. `null` while there is none. */
  readonly list: WordList | RecreoError | null;
  readonly theme: string;
  readonly choices: Readonly<Record<string, string | null>>;
  readonly colors: Design['colors'];
}

export type Change = (changes: Partial<Draft>) => void;

export const firstDraft = (): Draft => ({
  language: LANGUAGES.find((code) => navigator.language.startsWith(code)) ?? 'es',
  game: 'hangman',
  text: '',
  list: null,
  theme: '',
  choices: {},
  colors: {},
});

export const withText = (text: string): Partial<Draft> => ({
  text,
  list: text.trim() ? readWords(text) : null,
});

/** A file that cannot be read leaves what was typed as it is. */
export async function withFile(file: File): Promise<Partial<Draft>> {
  // One byte past the reader's limit is enough for it to refuse the file.
  const list = readWords(await file.slice(0, MAX_WORD_LIST_BYTES + 1).arrayBuffer());
  return list instanceof RecreoError ? { list } : { list, text: tableOf(list.themes) };
}

/** `null` while the words have an error. */
export function designOf({ language, game, list, theme, choices, colors }: Draft): Design | null {
  const ownList = game === 'memory' ? null : list;
  if (ownList instanceof RecreoError) return null;
  const attributes: Record<string, string> = { lang: language };
  for (const name of Object.keys(CHOICES[game])) {
    const value = choices[name] ?? null;
    if (value !== null) attributes[name] = value;
  }
  if ('rounds' in attributes) attributes['continue-on-loss'] = '';
  if (ownList) attributes.words = tableOf(ownList.themes);
  if (ownList && game === 'hangman' && theme) attributes.theme = theme;
  return { game, attributes, colors };
}
