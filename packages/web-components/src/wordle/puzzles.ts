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
import { slotIn } from '../storage/saved-games.js';
import type { Shelf } from '../storage/shelf.js';
import { StoredSession } from '../storage/stored-session.js';
import type { OwnWords } from '../words/own-words.js';
import type { Records } from './records.js';
import {
  answersIn,
  givenVocabulary,
  vocabularyOf,
  wordGame,
  type Vocabulary,
} from './word-game.js';

export type WordleSession = StoredSession<WordleState, WordleAction, WordleView, WordleEvent>;

/** The element's options that decide which games there are. */
export interface Settings extends DayOptions {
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
  if (isWordleWords(words)) return givenVocabulary(words);
  const themes = ownWords.read({ words, src, alphabet: settings.alphabet });
  if (themes === 'loading') return null;

  const alphabet = settings.alphabet?.toLowerCase().normalize('NFC') ?? SPANISH_ALPHABET;
  const [answers, warnings] = themes ? answersIn(themes, alphabet) : [null, []];
  ownWords.warn(warnings);
  if (answers?.length === 0)
    throw new RecreoError(
      'word-list-empty',
      'The list has no single words. Wordle cannot use phrases.',
    );
  return vocabularyOf(answers, alphabet, dictionary !== 'none');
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
    // A dictionary or a file may be corrected under a player, so only its length or its address counts.
    const { words, src } = settings;
    const list = isWordleWords(words) ? words.answers[0]?.normalize('NFC').length : (words ?? src);
    records.list =
      list === undefined || typeof list === 'number'
        ? String(list ?? 5)
        : digest(list).slice(0, 12);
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

  /** @param round - Counts the free games since the first, so that a fixed seed gives new ones. */
  open(day: number | null, { resumes = true, round = 0 } = {}): WordleSession {
    const {
      answer,
      attempts,
      accents,
      alphabet,
      mode = this.records.preferences.current.mode,
    } = this.settings;
    const game = wordGame(this.vocabulary, { attempts, mode, accents, alphabet }, answer, day);
    const key = this.keyOf(day);
    const free =
      round > 0 && this.settings.seed !== undefined
        ? `${this.settings.seed}/${round}`
        : this.settings.seed;
    const seed = day === null && answer === undefined ? free : key;
    return new StoredSession(game, slotIn(this.shelf, key), { seed, resumes });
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
}
