import {
  dayNumber,
  digest,
  nextDayAt,
  RecreoError,
  recordGame,
  SPANISH_ALPHABET,
  type DayOptions,
  type WordleAction,
  type WordleEvent,
  type WordleMode,
  type WordleView,
  type WordleWords,
} from '@recreo/core';
import { createSolver, type Solver } from '@recreo/core/solver';
import { checkChoice, checkOption } from '../element/attributes.js';
import type { Plan } from '../element/lifecycle.js';
import type { ElementStorage } from '../storage/element-storage.js';
import { slotIn } from '../storage/saved-games.js';
import type { StoredSession } from '../storage/stored-session.js';
import type { OwnWords } from '../words/own-words.js';
import type { Heard } from './board.js';
import { whichOpens } from './opening.js';
import { Records } from './records.js';
import { answersIn, Vocabulary, wordGame } from './word-game.js';

export type WordleSession = StoredSession<WordleAction, WordleView, Heard>;
type WordlePlan = Plan<WordleAction, WordleView, WordleEvent>;

/** The properties whose change may open another game. */
export const OPTIONS = [
  'words',
  'src',
  'dictionary',
  'answer',
  'puzzle',
  'daily',
  'timeZone',
  'epoch',
  'attempts',
  'mode',
  'accents',
  'alphabet',
  'seed',
] as const;

/** The element's options that decide which games there are. */
export interface Settings extends DayOptions {
  readonly id: string;
  readonly words: string | readonly string[] | WordleWords | undefined;
  readonly src: string | undefined;
  readonly dictionary: 'none' | undefined;
  readonly answer: string | undefined;
  readonly puzzle: number | undefined;
  readonly daily: boolean;
  readonly attempts: number | undefined;
  readonly mode: WordleMode | undefined;
  readonly accents: 'ignore' | 'strict' | undefined;
  readonly alphabet: string | undefined;
  readonly seed: string | undefined;
}

const isWordleWords = (words: unknown): words is WordleWords =>
  typeof words === 'object' && words !== null && !Array.isArray(words);

function readVocabulary(settings: Settings, ownWords: OwnWords): Vocabulary | null {
  const { words, src, dictionary } = settings;
  const alphabet = settings.alphabet?.toLowerCase().normalize('NFC') ?? SPANISH_ALPHABET;
  if (isWordleWords(words)) return Vocabulary.given(words, alphabet, settings.answer);
  const themes = ownWords.read({ words, src, alphabet: settings.alphabet });
  if (themes === 'loading') return null;

  const [answers, warnings] = themes ? answersIn(themes, alphabet) : [null, []];
  ownWords.warn(warnings);
  if (answers?.length === 0)
    throw new RecreoError(
      'word-list-empty',
      'The list has no single words. Wordle cannot use phrases.',
    );
  return Vocabulary.of(answers, alphabet, dictionary !== 'none');
}

/**
 * Names the words for storage. A list may be corrected or extended under a player, so a host's own
 * is known by where it is, never by what it holds: by its address, or its element's id, or its page.
 * A number that an editor gives to `answer`, or that counts from another `epoch`, is another puzzle
 * than the day with that number, so each has a name of its own and cannot break the daily streak.
 */
function listName({ id, words, src, answer, epoch }: Settings): string {
  const length = isWordleWords(words) ? words.answers[0]?.normalize('NFC').length : undefined;
  const place = words === undefined ? src : id || location.pathname;
  const isEditors = answer === undefined ? undefined : true;
  if ((place ?? isEditors ?? epoch) === undefined) return 'spanish';
  return digest({ place, length, isEditors, epoch }).slice(0, 12);
}

/** The games that one set of options offers: a word a day, and free play. */
export class Puzzles {
  readonly records: Records;
  readonly isDaily: boolean;
  /** Whether the host has chosen the one word to play. */
  readonly isFixed: boolean;

  /** @returns `null` while the words are loading. */
  static from(settings: Settings, ownWords: OwnWords, store: ElementStorage): Puzzles | null {
    const { puzzle = 0, dictionary } = settings;
    checkOption(Number.isSafeInteger(puzzle), 'puzzle', 'a whole number', puzzle);
    checkChoice('dictionary', dictionary, ['none']);
    // Asked even in free play, so that a bad zone or epoch shows at once.
    dayNumber(Date.now(), settings);
    const vocabulary = readVocabulary(settings, ownWords);
    return vocabulary && new Puzzles(settings, vocabulary, store);
  }

  private constructor(
    private readonly settings: Settings,
    private readonly vocabulary: Vocabulary,
    private readonly store: ElementStorage,
  ) {
    this.records = new Records(store, listName(settings));
    this.isDaily = settings.daily;
    this.isFixed = settings.answer !== undefined || settings.puzzle !== undefined;
  }

  get today(): number {
    return dayNumber(Date.now(), this.settings);
  }

  get untilTomorrowMs(): number {
    return nextDayAt(Date.now(), this.settings) - Date.now();
  }

  /** Where the game of a day, or of free play, is saved. The player's own mode is no part of it. */
  keyOf(day: number | null): string {
    const { answer, attempts, mode, accents, alphabet, seed, epoch } = this.settings;
    return digest({
      list: this.records.list,
      day,
      answer,
      attempts,
      mode,
      accents,
      alphabet,
      seed,
      epoch,
    }).slice(0, 16);
  }

  /** The host's mode, or else the player's. */
  get mode(): WordleMode {
    return this.settings.mode ?? this.records.preferences.current.mode;
  }

  /** @param last - The puzzle that was open under the last options. */
  first(last: { key: string; hasGuessed: boolean } | null, isOtherList: boolean): WordlePlan {
    const { day, resumes } = whichOpens({
      today: this.today,
      daily: this.isDaily,
      puzzle: this.settings.puzzle,
      isFixed: this.isFixed,
      unfinished: this.records.unfinished,
      hasGuessed: last?.hasGuessed ?? false,
      isInFreeSlot: last?.key === this.keyOf(null),
      isOtherList,
    });
    return this.plan(day, resumes ? 'either' : 'new');
  }

  plan(day: number | null, opens: WordlePlan['opens'] = 'either'): WordlePlan {
    const { answer, attempts, accents, alphabet } = this.settings;
    const game = wordGame(
      this.vocabulary,
      { attempts, mode: this.mode, accents, alphabet },
      answer,
      day,
    );
    const key = this.keyOf(day);
    const seed = day === null && answer === undefined ? this.freeSeed(key) : key;
    return { game, key, seed, opens, puzzle: day };
  }

  /** With nothing but the answer to choose from, a hint would give it away. */
  canCoach({ length }: WordleView): boolean {
    return this.vocabulary.wordsOf(length).answers.length > 1;
  }

  /** Counts a finished game. Counting it again changes nothing. */
  record(day: number | null, { seed, view }: WordleSession): void {
    const before = this.records.statistics;
    const puzzle = day ?? digest(seed).slice(0, 10);
    const after = recordGame(before, {
      puzzle,
      won: view.phase === 'won',
      tries: view.rows.length,
    });
    if (after !== before) this.records.statistics = after;
  }

  solverFor({ length, mode, attempts }: WordleView): Solver {
    const { answer, alphabet, accents } = this.settings;
    const { answers, guesses } = this.vocabulary.wordsOf(length);
    const words = { answers: answer === undefined ? answers : [...answers, answer], guesses };
    return createSolver({ words, alphabet, accents, mode, attempts });
  }

  /** A host's seed fixes a series of free games: each one's seed follows from the last one's. */
  private freeSeed(key: string): string | undefined {
    const { seed } = this.settings;
    const last = (slotIn(this.store, key).read()?.save as { seed?: unknown } | null | undefined)
      ?.seed;
    return seed === undefined || last === undefined ? seed : digest([seed, last]);
  }
}
