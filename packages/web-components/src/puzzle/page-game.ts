import type { Playable, SeriesProgress, WordleRecord } from '@recreo/core';
import type { LocalPuzzles, Plan, StoredSession } from '@recreo/core/local';
import type { Shared } from '@recreo/core/puzzles';
import { differs } from '../element/attributes.js';
import { inSlices } from '../element/in-slices.js';
import type { OpenExercise, OpenGame, Shell } from './source.js';

/** A game in the page, from opening it to opening another. It keeps the player's records of it. */
export class PageGame implements OpenGame {
  readonly isExternal: boolean;
  /** Where it is saved. */
  readonly key: string | undefined;
  readonly wasToday: boolean;
  hasMoved = false;
  private readonly own: StoredSession<unknown, unknown, unknown> | null;
  /** In a retry of missed words, the mark of the exercise itself. */
  private readonly realMark: number | null;
  private isReplayed = false;
  private tookHint = false;
  private reviewed: { view: unknown; reviews: readonly unknown[] | null } | undefined;

  constructor(
    readonly puzzles: LocalPuzzles,
    private readonly shell: Shell,
    readonly session: Playable<unknown, unknown, unknown>,
    readonly day: number | null,
  ) {
    this.own = shell.lifecycle.own;
    this.isExternal = !this.own;
    [this.key] = puzzles.keysOf(day);
    this.wasToday = !puzzles.isFixed && day === puzzles.today;
    this.realMark = puzzles.exercise?.retries.current?.realMark ?? null;
  }

  get isYesterdays(): boolean {
    return this.wasToday && this.day !== this.puzzles.today;
  }

  /** Whether no tab has made a move or taken a hint in it. */
  get isUntouched(): boolean {
    this.own?.catchUp();
    return this.own?.isUntouched === true && !this.session.result.over;
  }

  get waits(): boolean {
    return this.own?.isUntouched === true && this.own.hasDeadline;
  }

  get grade(): number | null {
    const { view, result } = this.session;
    return result.over ? this.puzzles.puzzle.grade(view, result) : null;
  }

  get shared(): Shared {
    const { view, result } = this.session;
    const { puzzle } = this.puzzles;
    return { headline: puzzle.headline?.(view, result) ?? '', squares: puzzle.squares(view) };
  }

  get canReview(): boolean {
    const { puzzle } = this.puzzles;
    return puzzle.review !== undefined && (puzzle.canReview?.(this.session.view) ?? true);
  }

  get chosenWord(): string | undefined {
    return this.puzzles.entryOn(this.day)?.word;
  }

  get isHinted(): boolean {
    return this.own?.has('hinted') ?? this.tookHint;
  }

  get earlierResult(): WordleRecord | undefined {
    const { day, puzzles, own } = this;
    if (day === null || puzzles.isFixed || this.isReplayed || !own?.isUntouched) return undefined;
    return puzzles.resultWithoutGame(day);
  }

  get exercise(): OpenExercise | null {
    const { own, puzzles, realMark } = this;
    const retries = puzzles.exercise?.retries;
    const progress = this.session.view as SeriesProgress;
    // A page's session is an exercise if it is a series.
    if (own ? !retries : !('stage' in progress && 'rounds' in progress)) return null;
    const result = { words: progress.history, total: progress.rounds, realMark };
    const leaveFor = (change: () => void): void => {
      if (realMark !== null) own?.raise('closed');
      change();
      this.shell.lifecycle.open(puzzles.plan(null));
    };
    return {
      progress,
      result,
      retry: () => leaveFor(() => retries?.begin(result)),
      leaveRetry: () => leaveFor(() => retries?.end()),
    };
  }

  start(): void {
    this.own?.raise('started');
    this.own?.resume();
  }

  reviews(): readonly unknown[] | null {
    const { view } = this.session;
    if (this.reviewed && this.reviewed.view === view) return this.reviewed.reviews;
    const work = this.puzzles.puzzle.review?.(view) ?? [];
    const reviewed = (this.reviewed = { view, reviews: 'next' in work ? null : work });
    if ('next' in work)
      inSlices(work, (reviews) => {
        reviewed.reviews = reviews;
        this.shell.ui.requestUpdate();
      });
    return reviewed.reviews;
  }

  noteHint(): void {
    this.tookHint = true;
    this.own?.raise('hinted');
  }

  replay(): void {
    this.isReplayed = true;
    this.shell.ui.requestUpdate();
  }

  /** A plan that goes on with this game after an edit of clues. None if the words have changed too. */
  withCluesOf(puzzles: LocalPuzzles): Plan<unknown, unknown, unknown> | undefined {
    const { own, day } = this;
    const isSame =
      puzzles.keysOf(day)[0] === this.key &&
      !differs(puzzles.puzzle.words, this.puzzles.puzzle.words);
    if (!own || !isSame || !puzzles.canOpen(day)) return undefined;
    // A game is saved from its first move on. Until then, its seed brings it back.
    return puzzles.plan(day, this.isUntouched ? 'new' : 'either', own.seed);
  }

  /** Counts the game once it is over. Until then, notes it as the one that a reload opens. */
  note(): void {
    const { own, day, puzzles } = this;
    if (!own) return;
    // A clock must not run before the player is looking.
    if (this.waits && !own.paused) own.pause();
    if (own.result.over) puzzles.count(day, own);
    // The game that the element opens on needs no note.
    const isFirstGame = puzzles.isFixed || (puzzles.isDaily ? this.wasToday : day === null);
    if (!isFirstGame && !own.isUntouched)
      puzzles.preferences.remember(own.result.over ? null : { day, on: puzzles.today });
  }
}
