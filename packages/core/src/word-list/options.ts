import { alphabetSchema, SPANISH_ALPHABET } from '../letters.js';
import {
  defaulted,
  nullable,
  optional,
  strictObject,
  text,
  whole,
  type Schema,
} from '../schema.js';
import type { WordListColumns, WordListOptions } from './types.js';

interface Settings {
  readonly alphabet: string;
  readonly theme: string;
  readonly columns: WordListColumns | undefined;
}

const column: Schema<string | number> = (value, code, field) =>
  (typeof value === 'string' ? text(1) : whole())(value, code, field);

/** The options, checked and with their defaults. */
export function settingsOf(options: WordListOptions): Settings {
  const settings = strictObject<Settings>({
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
    theme: defaulted(text(), ''),
    columns: optional(
      strictObject<WordListColumns>({
        word: optional(column),
        clue: optional(nullable(column)),
        theme: optional(nullable(column)),
      }),
    ),
  })(options, 'invalid-options', 'options');
  return Object.keys(settings.columns ?? {}).length
    ? settings
    : { ...settings, columns: undefined };
}
