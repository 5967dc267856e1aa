import { isDeepStrictEqual } from 'node:util';
import type { Catalogue } from '@recreo/core/text';
import { CATALOGUES } from './catalogues.js';
import { table } from './table.js';

type Messages = Catalogue<string>;

const filter = (messages: Messages, isKept: (key: string) => boolean): Messages =>
  Object.fromEntries(Object.entries(messages).filter(([key]) => isKept(key)));

const agree = (one: Messages, other: Messages, key: string): boolean =>
  isDeepStrictEqual(one[key], other[key]);

const inAll = (first: Messages, ...others: Messages[]): Messages =>
  filter(first, (key) => others.every((other) => agree(first, other, key)));

const without = (messages: Messages, ...others: Messages[]): Messages =>
  filter(messages, (key) => !others.some((other) => agree(messages, other, key)));

const escapeMarkdown = (text: string): string => text.replace(/[\\`*_<[]/g, '\\$&');

function section(title: string, use: string, messages: Messages): string {
  const rows = Object.keys(messages)
    .sort()
    .map((key) => {
      const [es = '', ca = es, en = es] = [messages[key]].flat();
      return [`\`${key}\``, ...[en, es, ca].map(escapeMarkdown)];
    });
  // Padded to their longest message, these tables would be mostly spaces.
  const rowsAsTheyAre = `<!-- prettier-ignore -->\n${table(['Key', 'English', 'Spanish', 'Catalan'], rows)}`;
  return `## ${title}\n\n${use}\n\n${rowsAsTheyAre}`;
}

export function messageTables(): string {
  const { hangman, wordle, memory, match, lists, keyboard, hangmanText, wordleText } = CATALOGUES;
  const common = inAll(hangman, wordle, memory, match);
  const puzzles = inAll(hangman, wordle, memory);
  return [
    section('Every element', 'The type `CommonKey`. Your own game has these too.', common),
    section('Every puzzle', 'What hangman, Wordle and memory all say.', without(puzzles, common)),
    section('Hangman', 'The type `HangmanKey`.', without(hangman, puzzles)),
    section('Wordle', 'The type `WordleKey`.', without(wordle, puzzles)),
    section('Memory', 'The type `MemoryKey`.', without(memory, puzzles)),
    section(
      'Matches',
      'The type `MatchKey`, which also has the keys of each board, listed above under its game.',
      without(match, hangman, wordle, memory),
    ),
    section(
      'Word lists',
      'What hangman and Wordle say of [a list that needs a look](own-words.md#warnings).',
      lists,
    ),
    section('The keyboard', 'The type `KeyboardKey`, for `<recreo-keyboard>` alone.', keyboard),
    section('Hangman as text', 'The type `HangmanTextKey`, for `hangmanText`.', hangmanText),
    section('Wordle as text', 'The type `WordleTextKey`, for `wordleText`.', wordleText),
  ].join('\n');
}
