import type { Playable, WordleAction, WordleView } from '@recreo/core';
import type { Heard } from './board.js';
import type { Puzzles, WordleSession } from './puzzles.js';

/** The puzzle that is open, from opening it to opening another. It keeps the player's records of it. */
export class CurrentPuzzle {
  /** Whether the host has chosen the one word to play. */
  readonly isFixed: boolean;
  readonly canCoach: boolean;
  /** Where its game is saved. */
  readonly key: string;
  hasGuessed = false;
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
    this.key = puzzles.keyOf(day);
    this.wasToday = !this.isFixed && day === puzzles.today;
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

  /** Whether it was opened as today's word, on an earlier day, and nothing is at stake in it. */
  get isYesterdays(): boolean {
    const isPast = this.wasToday && this.day !== this.puzzles.today;
    return isPast && (this.isUntouched || this.session.result.over);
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

  /** The player goes on to another day, or to free play, which then starts afresh if it is over. */
  leaveFor(day: number | null): void {
    const { records } = this.puzzles;
    if (day === null && this.day === null && this.own?.result.over) this.own.raise('closed');
    if (records.unfinished) records.unfinished = null;
  }
}
