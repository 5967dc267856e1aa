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
import {
  Retries,
  savedIn,
  type ListName,
  type LocalData,
  type Plan,
  type SavedGame,
} from '@recreo/core/local';
import { hangmanPuzzle } from '@recreo/core/puzzles';
import type { WordListColumns } from '@recreo/core/word-list';
import {
  alphabetOf,
  checkChoice,
  checkOption,
  fixedList,
  nameList,
  type OwnWords,
  type WordsLang,
} from '../authoring/index.js';
import type { PageSetup } from '../authoring/puzzles.js';
import { checkDrawing } from './board.js';
import { copyTopTen, ifOfList, oldKeys } from './migrations.js';
import type { TimeChoice } from './records.js';
import { themesUpTo, type Level } from '@recreo/words-es/themes';

export type RunPlan = Plan<HangmanAction, HangmanView, HangmanEvent>;

/** The element's options that decide the words and the rules. */
export interface Settings extends Omit<HangmanOptions, 'themes' | 'rng'> {
  readonly themes: readonly (Theme | string)[] | undefined;
  readonly words: string | readonly string[] | undefined;
  readonly src: string | undefined;
  readonly columns: WordListColumns | undefined;
  readonly separator: string | undefined;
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
export const WORDS = [
  'themes',
  'words',
  'src',
  'columns',
  'separator',
  'wordsLang',
  'theme',
  'level',
] as const;

const LONGER = 3;

/** A page's word as the game spells it. */
const spelled = (word: string): string => word.trim().normalize('NFC');

function builtIn(themes: readonly Theme[], wanted: string): Theme {
  const found = themes.find(({ id, name }) =>
    [id, name.toLowerCase()].includes(wanted.toLowerCase()),
  );
  checkOption(found !== undefined, 'themes', themes.map(({ id }) => id).join(', '), wanted);
  return found as Theme;
}

function chosenThemes({ themes, theme }: Settings, builtIns: readonly Theme[]): readonly Theme[] {
  const chosen = themes ?? (theme === undefined ? builtIns : [theme]);
  // Anything but a list goes on to the game, which says what is wrong with it.
  if (!Array.isArray(chosen)) return chosen as readonly Theme[];
  return (chosen as readonly (Theme | string)[]).map((entry) =>
    typeof entry === 'string' ? builtIn(builtIns, entry) : entry,
  );
}

/** The page's own words among the themes. A built-in theme stays one when it is given as an object. */
function ownWordsIn(themes: readonly Theme[], allThemes: readonly Theme[]): Set<string> {
  return new Set(
    themes.flatMap(({ id, words }) => {
      const known = new Set(allThemes.find((theme) => theme.id === id)?.words);
      return words.filter((word) => !known.has(word)).map(spelled);
    }),
  );
}

/** The words that the options choose, and their names in storage. */
export interface Words {
  readonly themes: readonly Theme[];
  readonly all: readonly string[];
  /** `undefined` for the Spanish built-in words, which stand in while the page has no others. */
  readonly wordsLang: WordsLang | undefined;
  /** Whether any are the page's own. */
  readonly areOwn: boolean;
  /** The rules as the page has given them. */
  readonly options: Omit<HangmanOptions, 'themes'>;
  /** The game of those words and rules. */
  readonly game: HangmanGame;
  isOwn(word: string): boolean;
}

/** @returns `null` while the words are loading. */
export function readWords(settings: Settings, ownWords: OwnWords): Words | null {
  checkDrawing(settings);
  checkChoice('level', settings.level, ['basic', 'intermediate', 'advanced']);
  const listed = ownWords.read(settings);
  if (listed === 'loading') return null;
  const offered = ownWords.ofLanguage(listed ? undefined : settings.wordsLang);
  const builtIns = offered ?? { themesUpTo };
  const themes =
    listed ?? chosenThemes(settings, builtIns.themesUpTo(settings.level ?? 'advanced'));
  const areOwn =
    listed !== null || [settings.themes].flat().some((theme) => theme instanceof Object);
  const wordsLang = areOwn || offered ? settings.wordsLang : undefined;
  const options: Words['options'] = {
    ...Object.fromEntries(RULES.map((name) => [name, settings[name]])),
    alphabet: settings.alphabet ?? (wordsLang && alphabetOf(wordsLang)),
    // An attribute that is left out does not turn it off.
    continueOnLoss: settings.continueOnLoss ? true : undefined,
  };
  // The game says what is wrong with the themes, before anything else reads them.
  const game = hangman({ themes, ...options });
  const own = ownWordsIn(areOwn ? themes : [], builtIns.themesUpTo('advanced'));
  const all = themes.flatMap(({ words }) => words);
  return { themes, all, wordsLang, areOwn, options, game, isOwn: (word) => own.has(word) };
}

/** A word a day, under the page's rules. */
export function puzzleSetup(
  host: Settings & Element & { readonly epoch: string | undefined },
  data: LocalData,
  { themes, all, areOwn, options, wordsLang }: Words,
  { isChallenge, isReplacement }: { isChallenge: boolean; isReplacement: boolean },
): PageSetup {
  const { rounds, draw, continueOnLoss, ...rules } = options;
  checkOption(isChallenge || draw !== 'every-word', 'draw', 'none in a daily puzzle', draw);
  const { epoch, seed, level, theme } = host;
  const { clueAt, ...stored } = rules;
  const builtIn = digest({ themes: host.themes, theme, level, epoch, wordsLang }).slice(0, 12);
  return {
    puzzle: hangmanPuzzle({ ...rules, themes, ...(isChallenge && { clueAt: 'start' }) }),
    list: areOwn
      ? nameList(host, data, all, { variant: { epoch }, isReplacement })
      : fixedList(builtIn),
    rules: stored,
    seed,
    hasOwnWords: areOwn,
  };
}

/** The runs that one set of options offers, with the time that the player has chosen. */
export class Runs {
  readonly options: Words['options'];
  /** Name the top ten of these words and rules. All but the first are an earlier release's. */
  readonly topTen: readonly string[];
  /** Where the run is saved, likewise. */
  readonly slot: readonly string[];
  readonly retries: Retries;
  private readonly game: HangmanGame;
  private readonly list: ListName | undefined;

  static from(host: Settings & Element, data: LocalData, words: Words, time: TimeChoice): Runs {
    const chosen = new Runs(host, data, words, time);
    // A run that was begun before the page fixed the time goes on with its own.
    const isOpen = savedIn(data, chosen.plan())?.flags.includes('closed') === false;
    return !host.fixedTime || time === 'normal' || isOpen
      ? chosen
      : new Runs(host, data, words, 'normal');
  }

  private constructor(
    private readonly host: Settings & Element,
    data: LocalData,
    private readonly words: Words,
    readonly time: TimeChoice,
  ) {
    const { themes, all, options, game } = words;
    const limit = game.limits?.timeMs ?? null;
    const isLonger = time === 'longer' && limit !== null && limit * LONGER <= MAX_DURATION_MS;
    this.options =
      time === 'normal' ? options : { ...options, roundMs: isLonger ? limit * LONGER : null };
    this.game = time === 'normal' ? game : hangman({ themes, ...this.options });

    const { rules, jokers } = this.game.start('');
    // Stored runs and top tens are keyed by this option as the page wrote it.
    const asAsked = { ...rules, continueOnLoss: host.continueOnLoss ?? false };
    const keyOf = (list: unknown): string => digest([list, asAsked, jokers]).slice(0, 16);
    const earlier = oldKeys(data, host, themes, keyOf);
    // A run is never carried over to a list with no word in common, under one id either.
    const list = words.areOwn
      ? nameList(host, data, all, { isReplacement: true, earlier })
      : undefined;
    const keysOf = ([name, ...others]: readonly string[], more?: unknown): string[] => [
      keyOf([name, more]),
      ...others,
    ];
    // A mark is out of these words and no others.
    const games = list ? keysOf(list.games, this.isExercise && all.map(spelled).sort()) : earlier;
    this.list = list;
    this.topTen = list ? keysOf(list.records) : earlier;
    if (list && copyTopTen(data, this.topTen)) list.note?.();
    this.slot = games.map((key) => `${key}:${host.seed ?? ''}`);
    this.retries = new Retries(data, this.slot, (word) =>
      all.some((each) => spelled(each) === word),
    );
  }

  /** Whether a run ends with a mark. */
  get isExercise(): boolean {
    return this.options.draw === 'every-word';
  }

  plan(): RunPlan {
    const { game, slot: keys, words, list } = this;
    const upgrade = list && ((old: SavedGame) => ifOfList(old, words.all));
    return {
      game,
      keys,
      upgrade,
      seed: this.host.seed,
      opens: 'saved',
      onStore: () => list?.note?.(),
    };
  }

  /** The retry that is under way, or else the saved run. A retry has a slot of its own, so the exercise keeps its mark. */
  firstPlan(): RunPlan {
    const words = this.retries.current?.words;
    if (!words) return this.plan();
    const themes = this.words.themes
      .map((theme) => ({
        ...theme,
        words: theme.words.filter((word) => words.includes(spelled(word))),
      }))
      .filter((theme) => theme.words.length > 0);
    return {
      game: hangman({ ...this.options, themes, rounds: null }),
      keys: this.slot.map((key) => `${key}:retry:${digest(words.toSorted()).slice(0, 16)}`),
      seed: this.host.seed,
      opens: 'either',
      isPractice: true,
    };
  }
}
