import { alphabetSchema, SPANISH_ALPHABET } from '../letters.js';
import {
  callback,
  defaulted,
  boolean,
  isRecord,
  nullable,
  optional,
  satisfying,
  strictObject,
  string,
  integer,
  type Schema,
} from '../schema.js';
import type { WordListColumns, WordListOptions } from './types.js';

export interface WordListSetup {
  readonly alphabet: string;
  readonly theme: string;
  readonly separator: string | undefined;
  readonly columns: WordListColumns | undefined;
  readonly sheets: WordListOptions['sheets'];
  readonly onEntry: WordListOptions['onEntry'];
}

const column: Schema<string | number> = (value, code, field) =>
  (typeof value === 'string' ? string(1) : integer())(value, code, field);

const columns = strictObject<WordListColumns>({
  word: optional(column),
  clue: optional(nullable(column)),
  theme: optional(nullable(column)),
  everyCell: optional(boolean()),
});

const bySheet: Schema<WordListOptions['sheets']> = (value, code, field) =>
  Object.fromEntries(
    Object.entries(satisfying<object>('an object', isRecord)(value, code, field)).map(
      ([name, own]) => [name, nullable(columns)(own, code, `${field}.${name}`)],
    ),
  );

/** The options, checked and with their defaults. */
export function wordListSetup(options: WordListOptions): WordListSetup {
  const setup = strictObject<WordListSetup>({
    alphabet: defaulted(alphabetSchema, SPANISH_ALPHABET),
    theme: defaulted(string(), ''),
    separator: optional(string(1, 20)),
    columns: optional(columns),
    sheets: optional(bySheet),
    onEntry: optional(callback()),
  })(options, 'invalid-options', 'options');
  return Object.keys(setup.columns ?? {}).length ? setup : { ...setup, columns: undefined };
}
