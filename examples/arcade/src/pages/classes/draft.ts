import {
  CLASS_OPTIONS,
  type ClassOptions,
  type ClassWord,
  type Lesson,
} from '../../class-protocol.js';
import { CLASSES } from '../../limits.js';
import { GAMES, LANGUAGES } from '../../protocol.js';

/** A room as the teacher has set it up so far. Its list is typed, or came whole from elsewhere. */
export interface Draft extends Omit<Lesson, 'words'> {
  readonly text: string;
  readonly words: readonly ClassWord[] | null;
}

const fieldsOf = (value: unknown): Record<string, unknown> => ({ ...(value as object) });
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function wordOf(entry: unknown): ClassWord {
  const { word, clue, theme } = fieldsOf(entry);
  return { word: textOf(word), clue: textOf(clue), theme: textOf(theme) };
}

/** Only the options that a race has, with values that it takes. */
function optionsOf(given: Record<string, unknown>): ClassOptions {
  const offered = GAMES.flatMap((game) => Object.entries<readonly unknown[]>(CLASS_OPTIONS[game]));
  const chosen = offered.filter(([name, values]) => values.includes(given[name]));
  return Object.fromEntries(chosen.map(([name]) => [name, given[name]]));
}

/** A draft from what a link or the browser's history holds, which may be anything. */
export function draftOf(json: unknown): Draft {
  const { game, title, lang, options, text, words } = fieldsOf(json);
  return {
    game: GAMES.find((name) => name === game) ?? 'hangman',
    title: textOf(title).slice(0, CLASSES.title),
    lang: LANGUAGES.find((code) => code === lang) ?? 'es',
    options: optionsOf(fieldsOf(options)),
    text: textOf(text),
    words: Array.isArray(words) && words.length > 0 ? words.map(wordOf) : null,
  };
}

/** The draft in the fragment of a link such as the builder makes, or `null` if the link is damaged. */
export function draftIn(hash: string): Draft | null {
  try {
    return draftOf(JSON.parse(decodeURIComponent(hash.slice(1))));
  } catch {
    return null;
  }
}
