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
  type WordleState,
  type WordleView,
  type WordleWords,
} from '@recreo/core';
import { createSolver, type Solver } from '@recreo/core/solver';
import { slotIn, type Slot } from '../storage/saved-games.js';
import type { Shelf } from '../storage/shelf.js';
import { StoredSession } from '../storage/stored-session.js';
import type { OwnWords } from '../words/own-words.js';
import type { Records } from './records.js';
import { answersIn, Vocabulary, wordGame } from './word-game.js';

export type WordleSession = StoredSession<WordleState, WordleAction, WordleView, WordleEvent>;

/** The element's options that decide which games there are. */
export interface Settings extends DayOptions {
  readonly id: string;
  readonly words: string | readonly string[] | WordleWords | undefined;
  readonly src: string | undefined;
  readonly dictionary: 'none' | undefined;
  readonly answer: string | undefined;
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
 * An editor's numbers, and those from another epoch, are not the calendar's days.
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
  /** @returns `null` while the words are loading. */
  static from(
    settings: Settings,
    ownWords: OwnWords,
    shelf: Shelf,
    records: Records,
  ): Puzzles | null {
    const vocabulary = readVocabulary(settings, ownWords);
    return vocabulary && new Puzzles(settings, vocabulary, shelf, records);
  }

  private constructor(
    private readonly settings: Settings,
    private readonly vocabulary: Vocabulary,
    private readonly shelf: Shelf,
    private readonly records: Records,
  ) {
    records.list = listName(settings);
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

  open(day: number | null, resumes: boolean): WordleSession {
    const { answer, attempts, accents, alphabet } = this.settings;
    const game = wordGame(
      this.vocabulary,
      { attempts, mode: this.mode, accents, alphabet },
      answer,
      day,
    );
    const key = this.keyOf(day);
    const slot = slotIn(this.shelf, key);
    const seed = day === null && answer === undefined ? this.freeSeed(slot) : key;
    return new StoredSession(game, slot, { seed, resumes });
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
  private freeSeed(slot: Slot): string | undefined {
    const { seed } = this.settings;
    const last = (slot.read()?.save as { seed?: unknown } | null | undefined)?.seed;
    return seed === undefined || last === undefined ? seed : digest([seed, last]);
  }
}
