import {
  digest,
  hangman,
  MAX_DURATION_MS,
  type HangmanAction,
  type HangmanEvent,
  type HangmanGame,
  type HangmanOptions,
  type HangmanView,
  type Theme,
} from '@recreo/core';
import type { WordListColumns } from '@recreo/core/word-list';
import { themes as allThemes, themesUpTo, type Level } from '@recreo/words-es/themes';
import { checkChoice, checkOption } from '../element/check-option.js';
import type { Plan } from '../element/lifecycle.js';
import { wordsLanguage, type WordsLang } from '../words/language.js';
import type { OwnWords } from '../words/own-words.js';
import { checkDrawing } from './board.js';
import type { ListKey } from './list-key.js';
import type { Records, TimeChoice } from './records.js';

export type RunPlan = Plan<HangmanAction, HangmanView, HangmanEvent>;

/** The element's options that decide the words and the rules. */
export interface Settings extends Omit<HangmanOptions, 'themes' | 'rng'> {
  readonly themes: readonly (Theme | string)[] | undefined;
  readonly words: string | readonly string[] | undefined;
  readonly src: string | undefined;
  readonly columns: WordListColumns | undefined;
  readonly wordsLang: WordsLang | undefined;
  readonly theme: string | undefined;
  readonly level: Level | undefined;
  readonly drawing: string | undefined;
  readonly seed: string | undefined;
  readonly fixedTime: boolean;
}

/** The options that go to the game as they are. */
export const RULES = [
  'alphabet',
  'attempts',
  'roundMs',
  'rounds',
  'continueOnLoss',
  'clueAt',
  'draw',
  'solve',
  'points',
  'jokers',
  'extraTimeMs',
  'doubleTimeWindowMs',
] as const;

/** The options that choose the words. */
export const WORDS = ['themes', 'words', 'src', 'columns', 'wordsLang', 'theme', 'level'] as const;

const LONGER = 3;

/** A host's word as the game spells it. */
const spelled = (word: string): string => word.trim().normalize('NFC');

function builtIn(spanishThemes: readonly Theme[], wanted: string): Theme {
  const found = spanishThemes.find(({ id, name }) =>
    [id, name.toLowerCase()].includes(wanted.toLowerCase()),
  );
  checkOption(found !== undefined, 'themes', spanishThemes.map(({ id }) => id).join(', '), wanted);
  return found as Theme;
}

function chosenThemes({ themes, theme, level }: Settings): readonly Theme[] {
  const spanishThemes = level === undefined ? allThemes : themesUpTo(level);
  const chosen = themes ?? (theme === undefined ? spanishThemes : [theme]);
  // Anything but a list goes on to the game, which says what is wrong with it.
  if (!Array.isArray(chosen)) return chosen as readonly Theme[];
  return (chosen as readonly (Theme | string)[]).map((entry) =>
    typeof entry === 'string' ? builtIn(spanishThemes, entry) : entry,
  );
}

/** The host's own words among the themes. A built-in theme stays one when it is given as an object. */
function ownWordsIn(themes: readonly Theme[]): Set<string> {
  return new Set(
    themes.flatMap(({ id, words }) => {
      const known = new Set(allThemes.find((theme) => theme.id === id)?.words);
      return words.filter((word) => !known.has(word)).map(spelled);
    }),
  );
}

const withoutClues = (theme: Theme | string): unknown =>
  typeof theme === 'string' ? theme : { ...theme, clues: undefined };

/**
 * What tells one list from another, as the host wrote it and by its words alone. The built-in words
 * and a file's may be corrected under a player, so only their names count.
 */
function namesOf(settings: Settings, themes: readonly Theme[]): [unknown[], unknown[]] {
  const { words, src, level = 'advanced' } = settings;
  const { word, theme } = settings.columns ?? {};
  const rest = [
    settings.theme ?? null,
    ...(level !== 'advanced' && (words ?? src) === undefined ? [level] : []),
    ...((word ?? theme) === undefined ? [] : [{ word, theme }]),
  ];
  const bare = typeof words === 'string' ? themes.map(withoutClues) : words;
  return [
    [words ?? src ?? settings.themes ?? null, ...rest],
    [bare ?? src ?? settings.themes?.map(withoutClues) ?? null, ...rest],
  ];
}

/** The runs that one set of options offers, with the time that the player has chosen. */
export class Runs {
  /** Stands for the words and the rules, and names their top ten. */
  readonly list: ListKey;
  readonly options: Omit<HangmanOptions, 'themes'>;
  /** The built-in words are Spanish, whatever the host says of its own. */
  readonly wordsLang: WordsLang | undefined;
  private readonly game: HangmanGame;
  private readonly ownWords: ReadonlySet<string>;

  /** @returns `null` while the words are loading. */
  static from(settings: Settings, records: Records, ownWords: OwnWords): Runs | null {
    checkDrawing(settings);
    checkChoice('level', settings.level, ['basic', 'intermediate', 'advanced']);
    const themes = ownWords.read(settings);
    if (themes === 'loading') return null;
    const runsWith = (time: TimeChoice): Runs =>
      new Runs(settings, records, themes ?? chosenThemes(settings), themes !== null, time);
    const chosen = runsWith(records.preferences.current.time);
    // A run that was begun before the host fixed the time goes on with its own.
    const stands = !settings.fixedTime || chosen.time === 'normal' || records.isOpen(chosen.slot);
    return stands ? chosen : runsWith('normal');
  }

  private constructor(
    private readonly settings: Settings,
    records: Records,
    private readonly themes: readonly Theme[],
    isOwnList: boolean,
    readonly time: TimeChoice,
  ) {
    const hasOwn = isOwnList || [settings.themes].flat().some((theme) => theme instanceof Object);
    this.wordsLang = hasOwn ? settings.wordsLang : undefined;
    const given: Runs['options'] = {
      ...Object.fromEntries(RULES.map((name) => [name, settings[name]])),
      alphabet: settings.alphabet ?? (this.wordsLang && wordsLanguage(this.wordsLang).alphabet),
      // An attribute that is left out does not turn it off.
      continueOnLoss: settings.continueOnLoss ? true : undefined,
    };
    const asGiven = hangman({ themes, ...given });
    const limit = asGiven.limits?.timeMs ?? null;
    const chosenMs =
      time === 'longer' && limit !== null && limit * LONGER <= MAX_DURATION_MS
        ? limit * LONGER
        : null;

    this.options = time === 'normal' ? given : { ...given, roundMs: chosenMs };
    this.game = time === 'normal' ? asGiven : hangman({ themes, ...this.options });
    this.ownWords = ownWordsIn(themes);
    const { rules, jokers: offered } = this.game.start('');
    // Stored runs and top tens are keyed by this option as the host wrote it.
    const asAsked = { ...rules, continueOnLoss: settings.continueOnLoss ?? false };
    const keyOf = (list: unknown): string => digest([list, asAsked, offered]).slice(0, 16);
    const [asWritten, ofWords] = namesOf(settings, themes);
    this.list = records.listKey(keyOf(asWritten), keyOf(ofWords), (key) => this.slotOf(key));
  }

  /** Whether a run ends with a mark. */
  get isExercise(): boolean {
    return this.options.draw === 'every-word';
  }

  /** Where the run is saved. */
  get slot(): string {
    return this.slotOf(this.list.key);
  }

  isOwn(word: string): boolean {
    return this.ownWords.has(word);
  }

  plan(): RunPlan {
    return { game: this.game, key: this.slot, seed: this.settings.seed, opens: 'saved' };
  }

  /** A run through some of the words, each once. It is `null` if the list has none of them any more. */
  retryPlan(words: readonly string[]): RunPlan | null {
    const wanted = new Set(words);
    const themes = this.themes
      .map((theme) => ({
        ...theme,
        words: theme.words.filter((word) => wanted.has(spelled(word))),
      }))
      .filter((theme) => theme.words.length > 0);
    if (themes.length === 0) return null;
    return {
      game: hangman({ ...this.options, themes, rounds: null }),
      key: `${this.slot}:retry:${digest(words.toSorted()).slice(0, 16)}`,
      seed: this.settings.seed,
      opens: 'either',
      isPractice: true,
    };
  }

  private slotOf(key: string): string {
    return `${key}:${this.settings.seed ?? ''}`;
  }
}
