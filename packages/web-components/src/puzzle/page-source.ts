import {
  exportStatistics,
  importStatistics,
  type Statistics,
  type StatisticsSummary,
} from '@recreo/core';
import { fieldsOf, LocalPuzzles, type Plan } from '@recreo/core/local';
import type { DayState } from '@recreo/core/puzzles';
import type { PropertyValues } from 'lit';
import { openStored } from '../storage/element-storage.js';
import type { Challenge } from './challenge-link.js';
import type { Days } from './dates.js';
import { PageGame } from './page-game.js';
import { drawPuzzle } from './screens.js';
import {
  remind,
  type PageSetup,
  type PuzzleSource,
  type PuzzleSources,
  type Shell,
} from './source.js';

/** The properties whose change leaves the open game as it is, where it can still be played. */
const EDITS: readonly PropertyKey[] = ['words', 'clueAt', 'without', 'challenges', 'coach'];

/** The puzzles of one set of options, played in the page and kept in its storage. */
class PageSource implements PuzzleSource {
  readonly draw = drawPuzzle;
  current: PageGame | null = null;
  private readonly puzzles: LocalPuzzles;

  /** @param last - The game that was open until the options changed. */
  constructor(
    private readonly shell: Shell,
    private readonly setup: PageSetup,
    challenge: Challenge | null,
    private readonly last: PageGame | null,
  ) {
    const { puzzle, ...options } = setup;
    const { daily, puzzle: number, timeZone, epoch } = shell.host;
    const days = { daily, puzzle: number, timeZone, epoch, hasFreePlay: shell.offers('free-play') };
    const chosen = challenge && { answer: challenge.word, clue: challenge.clue, isExercise: false };
    this.puzzles = new LocalPuzzles(puzzle, shell.lifecycle.store, {
      ...options,
      ...(chosen ? { ...chosen, isPractice: true } : days),
    });
  }

  get isFixed(): boolean {
    return this.puzzles.isFixed;
  }

  get hasDates(): boolean {
    return this.puzzles.options.answer === undefined;
  }

  get days(): Days {
    return this.puzzles;
  }

  get modes(): readonly string[] {
    return (this.setup.puzzle.modes ?? []) as readonly string[];
  }

  get mode(): string | null {
    return this.puzzles.mode;
  }

  get canChooseMode(): boolean {
    return this.setup.mode === undefined && this.modes.length > 0;
  }

  get firstGrade(): number {
    return this.setup.puzzle.firstGrade ?? 0;
  }

  get hasStatistics(): boolean {
    const { puzzles, current } = this;
    return current?.isExternal
      ? Boolean(this.external)
      : !puzzles.exercise && !puzzles.options.isPractice;
  }

  get transfer(): PuzzleSource['transfer'] {
    const { puzzles } = this;
    const { codes } = this.setup.list;
    if (this.external) return undefined;
    return {
      code: exportStatistics(puzzles.statistics, { list: codes[0] }),
      take(code) {
        const before = puzzles.statistics;
        const merged = importStatistics(before, code, { list: codes });
        const isStored = merged === before || puzzles.keep(merged);
        return isStored ? merged.records.length - before.records.length : null;
      },
    };
  }

  stateOf(day: number): DayState {
    return this.puzzles.stateOf(day, this.external);
  }

  summary(kind: 'daily' | 'free'): StatisticsSummary {
    const { puzzles, external, current } = this;
    // A missed day ends a streak only where puzzle numbers are days. A page may number its own freely.
    const followsCalendar = !puzzles.isFixed && (puzzles.isDaily || !current?.isExternal);
    return puzzles.summary(kind, followsCalendar ? puzzles.today : null, external);
  }

  request(day: number | null): void {
    const { puzzles } = this;
    const { lifecycle } = this.shell;
    const { mode } = puzzles;
    if (!lifecycle.ask({ ...(mode && { mode }), puzzle: day }, this.setup.hasOwnWords)) return;
    puzzles.exercise?.retries.end();
    puzzles.preferences.remember(null);
    lifecycle.open(puzzles.plan(day));
    // A day keeps its result, but whoever asks for free play wants a game to play.
    if (day !== null || !lifecycle.own?.result.over) return;
    lifecycle.own.raise('closed');
    lifecycle.open(puzzles.plan(day));
  }

  chooseMode(mode: string): void {
    const { puzzles, current, shell } = this;
    puzzles.preferences.change({ mode });
    if (current?.isUntouched) shell.lifecycle.open(puzzles.plan(current.day, 'new'));
    shell.show('games');
  }

  first(changed: PropertyValues): Plan<unknown, unknown, unknown> | null {
    const { puzzles, last } = this;
    const options = this.shell.lifecycle.optionsIn(changed);
    const isEdit = options.length > 0 && options.every((name) => EDITS.includes(name));
    // A framework may set the first list late, which is not a replacement.
    const isOtherList = changed.get('words') !== undefined;
    return (isEdit ? last?.withCluesOf(puzzles) : undefined) ?? puzzles.first(last, isOtherList);
  }

  externalPuzzle(): number | null {
    const { puzzle, daily } = this.shell.host;
    return puzzle ?? (daily ? this.days.today : null);
  }

  opened(): void {
    const { puzzles, shell } = this;
    const { session, own, detail } = shell.lifecycle;
    const current = session && new PageGame(puzzles, shell, session, detail.puzzle);
    this.current = current;
    if (!current || !own || own.result.over) return;
    current.note();
    const isLeft = current.wasToday && puzzles.stateOf(puzzles.today - 1) === 'unfinished';
    remind(shell.ui, this, own.view, isLeft && own.isUntouched);
  }

  hear(events: readonly unknown[]): void {
    const { current } = this;
    if (!current) return;
    current.hasMoved ||= events.some((event) => fieldsOf(event).type !== 'rejected');
    current.note();
  }

  catchUp(hasReturned: boolean): void {
    const { current } = this;
    const { lifecycle, isIdle } = this.shell;
    // With no puzzle open, the first day may have come.
    if (!current) lifecycle.configure();
    if (!current?.isYesterdays || current.isExternal) return;
    const isDone = hasReturned && current.session.result.over;
    if ((current.isUntouched && isIdle()) || isDone)
      lifecycle.open(this.puzzles.plan(this.days.today));
  }

  private get external(): Statistics | undefined {
    return this.setup.statistics?.() ?? undefined;
  }
}

/** As {@link inPage}, with nothing left to load, for an element that is always a puzzle. */
export const alwaysInPage: NonNullable<PuzzleSources['page']> = {
  openStored,
  source: (shell, setup, challenge, before) =>
    new PageSource(shell, setup, challenge, before instanceof PageSource ? before.current : null),
};
