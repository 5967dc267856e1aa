import type { PuzzleTotals, Shared } from '@recreo/core/puzzles';
import type { Days } from '../dates.js';
import type { OpenGame } from '../source.js';
import { dayIn, type Served } from './connection.js';

/** One player's game on the server, from opening it to opening another. */
export class ServerGame implements OpenGame {
  readonly isExternal = false;
  readonly day: number | null;
  readonly wasToday: boolean;
  totals: PuzzleTotals | null = null;
  reviewed: readonly unknown[] | null = null;
  private isStarting = false;

  constructor(
    readonly session: Served,
    private readonly days: Pick<Days, 'today'>,
    isFixed: boolean,
  ) {
    this.day = dayIn(session);
    this.wasToday = !isFixed && this.day === session.latest.today;
  }

  get isYesterdays(): boolean {
    return this.wasToday && this.day !== this.days.today;
  }

  get isUntouched(): boolean {
    return !this.session.latest.isBegun && this.session.pending.length === 0;
  }

  get waits(): boolean {
    return this.session.latest.waits;
  }

  get grade(): number | null {
    return this.session.latest.grade;
  }

  get shared(): Shared | null {
    return this.session.latest.shared;
  }

  get canReview(): boolean {
    return this.session.latest.canReview;
  }

  get hasMeaning(): boolean {
    return !this.session.latest.hasNote;
  }

  start(): void {
    if (!this.isStarting) void this.session.start().then(() => (this.isStarting = false));
    this.isStarting = true;
  }

  reviews(): readonly unknown[] | null {
    return this.reviewed;
  }
}
