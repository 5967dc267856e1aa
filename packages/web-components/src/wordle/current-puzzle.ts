import type { Playable, WordleAction, WordleRecord, WordleView } from '@recreo/core';
import type { Translate } from '../language/language.js';
import type { CommonKey } from '../language/messages.js';
import type { Heard } from './board.js';
import type { WordleKey } from './messages.js';
import type { Puzzles, WordleSession } from './puzzles.js';

/** The puzzle that is open, from opening it to opening another. It keeps the player's records of it. */
export class CurrentPuzzle {
  /** Whether the host has chosen the one word to play. */
  readonly isFixed: boolean;
  readonly canCoach: boolean;
  /** Where its game is saved. */
  readonly key: string;
  hasGuessed = false;
  /** Whether the player has chosen to play again a day that has its result already. */
  isReplayed = false;
  /** Which games the statistics screen counts. */
  statisticsKind: 'daily' | 'free';
  private readonly wasToday: boolean;
  private tookHint = false;

  /**
   * @param own - The session again, unless it is the host's.
   * @param day - It stays the same past midnight. `null` in free play.
   */
  constructor(
    readonly puzzles: Puzzles,
    readonly session: Playable<WordleAction, WordleView, Heard>,
    readonly own: WordleSession | null,
    readonly day: number | null,
  ) {
    this.isFixed = puzzles.isFixed || !own;
    this.statisticsKind = day === null ? 'free' : 'daily';
    this.key = puzzles.keyOf(day);
    this.wasToday = !puzzles.isFixed && day === puzzles.today;
    this.canCoach = puzzles.canCoach(session.view);
  }

  get isHinted(): boolean {
    return this.own?.has('hinted') ?? this.tookHint;
  }

  /** Whether no tab has made a move or taken a hint in it. */
  get isUntouched(): boolean {
    this.own?.catchUp();
    return this.session.view.rows.length === 0 && !this.session.result.over && !this.isHinted;
  }

  /** Whether it was opened as today's word, on an earlier day. */
  get isYesterdays(): boolean {
    return this.wasToday && this.day !== this.puzzles.today;
  }

  /** The result that this day has already, which is shown in place of its empty board. */
  get earlierResult(): WordleRecord | undefined {
    const { day, isFixed, isReplayed, session } = this;
    const isEmpty = session.view.rows.length === 0 && !session.result.over;
    if (day === null || isFixed || isReplayed || !isEmpty) return undefined;
    return this.puzzles.resultWithoutGame(day);
  }

  /** What the player may not expect on opening it, if anything. */
  reminder(t: Translate<WordleKey | CommonKey>): string | undefined {
    const { own, puzzles, day, wasToday } = this;
    if (!own || own.result.over) return undefined;
    const { mode, rows } = own.view;
    if (mode !== puzzles.mode) return t('keeps-mode', { mode: t(mode) });
    if (day === null || !wasToday || rows.length > 0) return undefined;
    const isLeft = puzzles.isBegun(day - 1) && !puzzles.resultOf(day - 1);
    return isLeft ? t('yesterday-unfinished') : undefined;
  }

  noteHint(): void {
    this.tookHint = true;
    this.own?.raise('hinted');
  }

  note({ phase }: WordleView, events: readonly Heard[]): void {
    const { own, day, puzzles } = this;
    if (!own) return;
    if (phase !== 'playing') puzzles.record(day, own);
    if (!events.some(({ type }) => type === 'guessed' || type === 'gave-up')) return;
    this.hasGuessed = true;
    const isFirstGame = this.isFixed || (puzzles.isDaily ? this.wasToday : day === null);
    if (!isFirstGame)
      puzzles.records.unfinished = phase === 'playing' ? { day, on: puzzles.today } : null;
  }
}
