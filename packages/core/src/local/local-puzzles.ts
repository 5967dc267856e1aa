import { spelled } from '../clues.js';
import { DEFAULT_EPOCH } from '../dates.js';
import { digest } from '../digest.js';
import type { Game } from '../game.js';
import { fold } from '../letters.js';
import { entryReader } from '../puzzles/calendar-entry.js';
import { dailyAnswer, dayDate, dayNumber, nextDayAt, type DayOptions } from '../puzzles/days.js';
import type { AnyPuzzle } from '../puzzles/define.js';
import type { DayState } from '../puzzles/protocol.js';
import {
  noStatistics,
  parseStatistics,
  recordGame,
  type Statistics,
  type StatisticsSummary,
  type WordleRecord,
} from '../puzzles/statistics.js';
import { drawOne, seededRng } from '../rng.js';
import { randomSeed, wallTime } from '../system.js';
import type { CalendarDay } from '../word-list/calendar.js';
import type { LocalData } from './data.js';
import { Exercise } from './exercise.js';
import { fieldsOf } from './fields.js';
import type { ListName } from './list-name.js';
import { whichOpens } from './opening.js';
import { PuzzlePreferences } from './preferences.js';
import { recordOf, summaryOf } from './records.js';
import { savedIn, type SavedGame, type SlotName } from './saved-games.js';
import type { Plan, StoredSession } from './stored-session.js';

/** The options of {@link LocalPuzzles}. */
export interface LocalPuzzlesOptions extends DayOptions {
  /** The names of the word list in storage. */
  readonly list: ListName;
  /** The options that the puzzle was made with. Each set of them has saved games of its own. */
  readonly rules?: object | undefined;
  /** The words that the days go through, if not all of the puzzle's. */
  readonly dailies?: readonly string[] | undefined;
  /** The editor's words and notes, by date. */
  readonly calendar?: Readonly<Record<string, CalendarDay>> | undefined;
  /** The one word to play. */
  readonly answer?: string | undefined;
  /** That word's clue. */
  readonly clue?: string | undefined;
  /** The one day to play, or the number to give `answer`. */
  readonly puzzle?: number | undefined;
  /** Opens on today's game, and not on free play. */
  readonly daily?: boolean | undefined;
  /** With `false`, there is no free play. */
  readonly hasFreePlay?: boolean | undefined;
  /** Goes through the words once, for a mark. */
  readonly isExercise?: boolean | undefined;
  /** Counts in no statistics. */
  readonly isPractice?: boolean | undefined;
  /** Fixes the free games, and the order of an exercise. */
  readonly seed?: string | undefined;
  /** Fixes the mode. */
  readonly mode?: string | undefined;
  /** For a puzzle whose losses have no grade, what their records keep as `tries`. */
  readonly triesOfLoss?: ((view: never) => number) | undefined;
  /** Converts a game that an earlier release saved. `words` are those of its exercise, if it is one. */
  readonly upgrade?:
    ((old: SavedGame, words?: readonly string[]) => SavedGame | undefined) | undefined;
}

type AnyPlan = Plan<unknown, unknown, unknown>;

/**
 * A puzzle on the player's device: a game a day and free play, one chosen game, or an exercise. It
 * gives the plan of each game, for a {@link StoredSession}. A `day` of `null` is free play.
 */
export class LocalPuzzles {
  /** The player's choices. */
  readonly preferences: PuzzlePreferences;
  /** `null` unless it is one. */
  readonly exercise: Exercise | null;
  /** Whether the caller has chosen what to play: one game, or an exercise. */
  readonly isFixed: boolean;
  /** Whether it opens on today's game. */
  readonly isDaily: boolean;
  private readonly readEntry: ReturnType<typeof entryReader>;

  /** @throws `RecreoError` for a bad zone, epoch or calendar. */
  constructor(
    /** What makes and grades the games. */
    readonly puzzle: AnyPuzzle,
    private readonly data: LocalData,
    /** As they were given. */
    readonly options: LocalPuzzlesOptions,
  ) {
    const { answer, isExercise = false, daily = false, calendar } = options;
    dayNumber(wallTime(), options);
    this.readEntry = entryReader(puzzle, calendar);
    this.preferences = new PuzzlePreferences(data);
    this.exercise = isExercise ? new Exercise(data, puzzle.words ?? [], this.keysOf(null)) : null;
    this.isFixed = isExercise || (answer ?? options.puzzle) !== undefined;
    this.isDaily = daily || (calendar !== undefined && !this.isFixed) || !this.canOpen(null);
  }

  /** The date of day 0. */
  get epoch(): string {
    return this.options.epoch ?? DEFAULT_EPOCH;
  }

  /** Today's number. */
  get today(): number {
    return dayNumber(wallTime(), this.options);
  }

  /** The time until the next day. */
  get untilTomorrowMs(): number {
    return nextDayAt(wallTime(), this.options) - wallTime();
  }

  /** The caller's mode, or else the player's. An exercise is the same for every player. */
  get mode(): string | null {
    const { modes = [] } = this.puzzle;
    const chosen = this.exercise ? undefined : this.preferences.current.mode;
    return this.options.mode ?? modes.find((mode) => mode === chosen) ?? modes[0] ?? null;
  }

  /** The finished games. They are read afresh each time, as another tab may write. */
  get statistics(): Statistics {
    const names = this.options.list.records.map((name) => `statistics:${name}`);
    const name = names.find((each) => this.data.textOf(each) !== '') ?? '';
    return this.data.read(name, parseStatistics) ?? noStatistics;
  }

  /** Replaces the statistics. Returns whether they were stored, and not only kept in memory. */
  keep(statistics: Statistics): boolean {
    const { list } = this.options;
    list.note?.();
    return this.data.write(`statistics:${list.records[0] ?? ''}`, statistics);
  }

  /** Counts a finished game. Counting it again changes nothing. */
  count(day: number | null, session: StoredSession<unknown, unknown, unknown>): void {
    if (this.exercise || this.options.isPractice) return;
    const before = this.statistics;
    const after = recordGame(before, recordOf(this.grading, day, session));
    if (after !== before) this.keep(after);
  }

  /**
   * The player's statistics of one kind of game, added up.
   *
   * @param today - `null` where the puzzles' numbers are not days.
   */
  summary(kind: 'daily' | 'free', today: number | null, of = this.statistics): StatisticsSummary {
    return summaryOf(this.grading, of, kind, today);
  }

  /** How the player stands with a day. */
  stateOf(day: number, statistics = this.statistics): DayState {
    const record = statistics.records.find(({ puzzle }) => puzzle === day);
    if (record) return record.won ? 'won' : 'lost';
    const saved = savedIn(this.data, this.slotOf(day));
    const hasMoves = Boolean(fieldsOf(fieldsOf(saved?.save).moves).length);
    return hasMoves || saved?.flags.includes('started') ? 'unfinished' : 'new';
  }

  /** A day's result, if its game is not saved: it was imported, or is older than the saves kept. */
  resultWithoutGame(day: number): WordleRecord | undefined {
    if (savedIn(this.data, this.slotOf(day))) return undefined;
    return this.statistics.records.find(({ puzzle }) => puzzle === day);
  }

  /** Whether a game is offered. */
  canOpen(day: number | null): boolean {
    return day !== null || this.isFixed || this.options.hasFreePlay !== false;
  }

  /** Where a game is saved. Clues and the player's mode are no part of it. */
  keysOf(day: number | null): string[] {
    const { list, rules, answer, mode, seed, epoch } = this.options;
    return list.games.map((name) =>
      digest({ ...rules, list: name, day, answer, mode, seed, epoch }).slice(0, 16),
    );
  }

  /**
   * The game to open on, or `null` before the first day.
   *
   * @param last - The game that was open under the last options.
   */
  first(
    last: { readonly key: string | undefined; readonly hasMoved: boolean } | null = null,
    isOtherList = false,
  ): AnyPlan | null {
    const { detour } = this.preferences.current;
    const { day, resumes } = whichOpens({
      today: this.today,
      daily: this.isDaily,
      puzzle: this.options.puzzle,
      isFixed: this.isFixed,
      unfinished: detour && this.canOpen(detour.day) ? detour : null,
      hasGuessed: last?.hasMoved ?? false,
      isInFreeSlot: last?.key === this.keysOf(null)[0],
      isOtherList,
    });
    const isBeforeEpoch = day !== null && day < 0 && this.options.puzzle === undefined;
    return isBeforeEpoch ? null : this.plan(day, resumes || this.exercise ? 'either' : 'new');
  }

  /**
   * What to open for a day, or with `null` for free play.
   *
   * @param seed - That of an untouched game to bring back.
   */
  plan(day: number | null, opens: AnyPlan['opens'] = 'either', seed?: string): AnyPlan {
    const { puzzle, mode, options } = this;
    const shared = { opens, puzzle: day, onStore: () => options.list.note?.() };
    if (this.exercise) {
      const { words, ...plan } = this.exercise.plan((word) =>
        puzzle.game({ seed: word, word, clue: null, mode }),
      );
      const slot = { ...plan, upgrade: (old: SavedGame) => options.upgrade?.(old, words) };
      return { ...slot, ...shared, seed: seed ?? this.freeSeed(slot) };
    }
    const slot = this.slotOf(day);
    const own = seed ?? this.seedOf(day, slot);
    const deal = { word: this.wordOf(day, own), mode };
    return {
      ...slot,
      ...shared,
      isPractice: options.isPractice,
      seed: own,
      deal,
      game: this.gameOf(day, own, deal),
      gameFor: (saved) => this.gameOf(day, String(fieldsOf(saved.save).seed), saved.deal ?? deal),
    };
  }

  /** The editor's entry for a day. The caller's one `answer` goes before it. */
  entryOn(day: number | null): CalendarDay | undefined {
    const { answer, clue, calendar } = this.options;
    if (answer !== undefined) return { word: spelled(answer), ...(clue && { clue }) };
    if (day === null) return undefined;
    const date = dayDate(day, this.options);
    const entry = calendar?.[date] && this.readEntry(date, calendar[date]);
    return entry && { word: entry.word, ...(entry.clue !== null && { clue: entry.clue }) };
  }

  private get grading(): Parameters<typeof recordOf>[0] {
    return { ...this.puzzle, triesOfLoss: this.options.triesOfLoss as never };
  }

  /** An earlier key may have been another list's too, so its game counts only with a word of this one. */
  private slotOf(day: number | null): SlotName {
    const upgrade = (old: SavedGame, isOwnKey: boolean): SavedGame | undefined => {
      const saved = this.options.upgrade?.(old);
      const word = fold(saved?.deal?.word ?? '');
      const words = [this.entryOn(day)?.word ?? '', ...(this.puzzle.words ?? [])];
      return isOwnKey || words.some((each) => fold(each) === word) ? saved : undefined;
    };
    return { keys: this.keysOf(day), upgrade };
  }

  private seedOf(day: number | null, slot: SlotName): string {
    if (day !== null) return `${this.puzzle.id}/${day}`;
    return this.options.answer === undefined ? this.freeSeed(slot) : (slot.keys[0] ?? '');
  }

  /** A caller's seed fixes a series of free games: each one's seed follows from the last one's. */
  private freeSeed(slot: SlotName): string {
    const { seed } = this.options;
    if (seed === undefined) return randomSeed();
    const last = fieldsOf(savedIn(this.data, slot)?.save).seed;
    return last === undefined ? seed : digest([seed, last]);
  }

  private wordOf(day: number | null, seed: string): string {
    const { words } = this.puzzle;
    const entry = this.entryOn(day);
    if (entry || !words) return entry?.word ?? '';
    if (day === null) return drawOne(seededRng(`${seed}/answer`), words);
    return dailyAnswer(this.options.dailies ?? words, day);
  }

  /** A begun game keeps its word, and has the editor's note only while the day has that word. */
  private gameOf(
    day: number | null,
    seed: string,
    deal: NonNullable<SavedGame['deal']>,
  ): Game<unknown, unknown, unknown, unknown> {
    const entry = this.entryOn(day);
    const clue = entry && fold(entry.word) === fold(deal.word) ? entry.clue : undefined;
    return this.puzzle.game({ ...deal, seed, clue: clue ?? null });
  }
}
