import type { Playable, WordleAction, WordleView } from '@recreo/core';
import type { Heard } from './board.js';
import type { Puzzles, WordleSession } from './puzzles.js';
import type { Records } from './records.js';

/** Which puzzle is open, and how it came to be. */
interface Opening {
  /** It stays the same past midnight. `null` in free play. */
  readonly day: number | null;
  /** Whether the host has chosen the one word to play. */
  readonly isFixed: boolean;
  /** Whether the element opens on the word of the day. */
  readonly isDaily: boolean;
}

/** A player at one puzzle, from opening it to opening another. It keeps their records of it. */
export class Sitting implements Opening {
  readonly day: number | null;
  readonly isFixed: boolean;
  readonly isDaily: boolean;
  readonly canCoach: boolean;
  /** Where its game is saved. */
  readonly key: string;
  hasMoved = false;
  private readonly wasToday: boolean;
  private tookHint = false;

  /** @param own - The session again, unless it is the host's. */
  constructor(
    readonly puzzles: Puzzles,
    readonly records: Records,
    readonly session: Playable<WordleAction, WordleView, Heard>,
    readonly own: WordleSession | null,
    { day, isFixed, isDaily }: Opening,
  ) {
    this.day = day;
    this.isFixed = isFixed;
    this.isDaily = isDaily;
    this.key = puzzles.keyOf(day);
    this.wasToday = !isFixed && day === puzzles.today;
    this.canCoach = puzzles.canCoach(session.view);
  }

  get isHinted(): boolean {
    return this.own?.has('hinted') ?? this.tookHint;
  }

  /** Whether no tab has made a move or taken a hint in it. */
  get isUntouched(): boolean {
    this.own?.catchUp();
    return this.session.view.rows.length === 0 && !this.isHinted;
  }

  /** Whether it was opened as today's word, on an earlier day, and nothing is at stake in it. */
  get isYesterdays(): boolean {
    return (
      this.wasToday &&
      this.day !== this.puzzles.today &&
      (this.isUntouched || this.session.result.over)
    );
  }

  noteHint(): void {
    this.tookHint = true;
    this.own?.raise('hinted');
  }

  note({ phase }: WordleView, events: readonly Heard[]): void {
    const { own, day, puzzles } = this;
    if (!own) return;
    if (phase !== 'playing') puzzles.record(day, own);
    if (!events.some(({ type }) => type === 'guessed')) return;
    this.hasMoved = true;
    // So that a reload comes back to a past day, say, and not to the element's own first game.
    const isDetour = !this.isFixed && (this.isDaily ? !this.wasToday : day !== null);
    if (isDetour)
      this.records.preferences.change({
        detour: phase === 'playing' ? { day, on: puzzles.today } : null,
      });
  }

  /** The player goes on to another day, or to free play, which then starts afresh if it is over. */
  leaveFor(day: number | null): void {
    const { preferences } = this.records;
    if (day === null && this.day === null && this.own?.result.over) this.own.raise('closed');
    if (preferences.current.detour) preferences.change({ detour: null });
  }
}
