import { MAX_CLUE_LENGTH } from '../clues.js';
import { MAX_WORDS } from '../hangman/options.js';
import { MAX_STRING_LENGTH } from '../schema.js';
import { checkedClue, oneLine, tidyWord, whyUnplayable } from './cells.js';
import { wordListError } from './errors.js';
import { isOddText, NEIGHBOURS, oddAmong } from './odd-entries.js';
import { takeNotes } from './notes.js';
import type { WordListSetup } from './options.js';
import type { Collector, Entry, Warn } from './sheet.js';
import type { WordList, WordListValues, WordListWarning } from './types.js';
import { firstUnplayable, warningList, warningOf } from './warnings.js';

interface Group {
  readonly id: string;
  readonly name: string;
  readonly words: string[];
  clues?: Record<string, string>;
}

export interface Collection {
  /** A collector whose warnings all carry some values, such as the name of a sheet. */
  readonly collector: (shared?: WordListValues) => Collector;
  /** The list, or an error if it has no word. */
  readonly finish: () => WordList;
}

/** The last stage: checks each entry, and gathers the playable ones into themes. */
export function collection({ alphabet, theme: defaultTheme, onEntry }: WordListSetup): Collection {
  const groups = new Map<string, Group>();
  // One set for all themes, since a list may have nearly as many themes as words.
  const seen = new Set<string>();
  const warnings = warningList();
  let hasNotes = false;
  // The first entries wait, with their warnings, until there are enough to say what is usual.
  const first = { words: [] as string[], steps: [] as (() => void)[] };
  let isOdd: ReturnType<typeof oddAmong> | undefined;

  function release(): void {
    isOdd ??= oddAmong(first.words);
    for (const step of first.steps.splice(0)) step();
  }

  function inTurn(step: () => void, word?: string): void {
    if (isOdd) {
      step();
      return;
    }
    if (word !== undefined) first.words.push(word);
    if (first.steps.push(step) >= NEIGHBOURS) release();
  }

  /** Puts a word in its theme, unless it is there already. */
  function addToTheme(word: string, name: string): Group | undefined {
    // A stray full stop, or a keyboard left in full-width letters, makes no theme of its own.
    const themeKey = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    // Accents count, because "papa" and "papá" are two words.
    const key = [word.toLowerCase(), themeKey].join('\n');
    if (seen.has(key)) return undefined;
    if (seen.add(key).size > MAX_WORDS) {
      const message = 'The list is over a million words. Split it.';
      throw wordListError('too-many-words', message, { max: MAX_WORDS });
    }
    const group = groups.get(themeKey);
    if (group) group.words.push(word);
    else groups.set(themeKey, { id: name, name, words: [word] });
    return groups.get(themeKey);
  }

  /** @returns The word as it is played, or `null` if it is left out. */
  function add(entry: Entry, warn: Warn): string | null {
    const { line } = entry;
    const written = tidyWord(entry.word);
    const [word, note] =
      written.length > MAX_STRING_LENGTH + MAX_CLUE_LENGTH ? [written, ''] : takeNotes(written);
    const theme = oneLine(entry.theme);
    const why = whyUnplayable(word, theme, alphabet);
    const group = why ? undefined : addToTheme(word, theme || defaultTheme);
    if (!group) {
      warn(why ?? 'repeated', line, written, why === 'too-long' ? { max: MAX_STRING_LENGTH } : {});
      return null;
    }

    if (note && !hasNotes) warn('note', line, written, { word });
    hasNotes ||= note !== '';
    // A word loses the spaces that would show two columns in it.
    const spaced = entry.word.includes('   ') ? entry.word : word;
    if (entry.isOdd || isOdd?.(spaced, !theme && !entry.clue)) warn('not-a-word', line, word);
    if (isOddText(theme)) warn('odd-clue', line, word, { clue: theme });

    const clue = checkedClue(`${oneLine(entry.clue)} ${oneLine(note)}`.trim(), line, word, warn);
    if (clue) {
      // Plain assignment would lose the clue of `__proto__`.
      Object.defineProperty((group.clues ??= {}), word, {
        value: clue,
        enumerable: true,
        writable: true,
        configurable: true,
      });
    }
    return word;
  }

  function addAndTell(entry: Entry, warn: Warn): void {
    const own: WordListWarning[] = [];
    const played = add(entry, (...warning) => {
      warn(...warning);
      own.push(warningOf(...warning));
    });
    const { line, word, clue = '', theme = '' } = entry;
    onEntry?.({ line, word, clue, theme, played, warnings: own });
  }

  return {
    collector(shared) {
      const warn: Warn = (reason, line, entry, values) =>
        warnings.warn(reason, line, entry, shared ? { ...shared, ...values } : values);
      return {
        warn: (...warning) => inTurn(() => warn(...warning)),
        add: (entry) => inTurn(() => (onEntry ? addAndTell : add)(entry, warn), entry.word),
      };
    },
    finish() {
      release();
      const list = warnings.list();
      if (seen.size) return { themes: [...groups.values()], warnings: list };
      const cause = firstUnplayable(list) ?? 'Put one word a line.';
      throw wordListError('empty', `The list has no playable words. ${cause}`);
    },
  };
}
