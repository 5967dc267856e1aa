import {
  summarize,
  type Statistics,
  type StatisticsSummary,
  type WordleMode,
  type WordleView,
} from '@recreo/core';
import type { PropertyValues, ReactiveElement, TemplateResult } from 'lit';
import type { ClueOptions } from '../clues/clue.js';
import { clueOptions } from '../clues/options.js';
import type { WordOutcome } from '../element/events.js';
import { describeExercise } from '../exercise/end-screen.js';
import { exerciseResult } from '../exercise/outcomes.js';
import type { Meanings } from '../words/meanings.js';
import type { WordleSessionEvent } from './board.js';
import type { Coach } from './coach.js';
import { CurrentPuzzle } from './current-puzzle.js';
import type { Days } from './dates.js';
import { goOn, progressText } from './exercise-screens.js';
import { firstDayScreen } from './first-day-screen.js';
import type { WordleKey } from './messages.js';
import { PAGE_SCREENS } from './page-screens.js';
import type { Puzzles, WordlePlan } from './puzzles.js';
import type { Screen, WordleContext } from './screens.js';
import { EDITS, GAME_OPTIONS, type Settings } from './settings.js';
import type { DayState, RunningSource, Shell, StatisticsKind } from './source.js';
import { hasOwnList } from './vocabulary.js';

type Host = ReactiveElement &
  Settings & {
    readonly coach: boolean;
    readonly meanings: Meanings | undefined;
    readonly statistics: Statistics | null;
  };

/** The puzzles of one set of options, played in the page and kept in its storage. */
export class PageSource implements RunningSource {
  current: CurrentPuzzle | null = null;
  /** The puzzle that was open until the options changed. */
  private readonly last: CurrentPuzzle | null;

  /** @param before - The source under the last good options. */
  constructor(
    private readonly host: Host,
    private readonly shell: Shell<WordleKey>,
    private readonly coach: Coach,
    private readonly puzzles: Puzzles,
    before: PageSource | undefined,
  ) {
    this.last = before === shell.lifecycle.setup ? before.current : null;
    puzzles.slots.isReplacement = before?.puzzles.slots.isReplacement ?? false;
  }

  get isFixed(): boolean {
    return this.puzzles.isFixed;
  }

  get days(): Days {
    return this.puzzles;
  }

  get mode(): WordleMode {
    return this.puzzles.mode;
  }

  get canChooseMode(): boolean {
    return this.host.mode === undefined;
  }

  get clues(): ClueOptions {
    const { host } = this;
    return clueOptions(host.wordsLang, host.meanings, () => hasOwnList(host));
  }

  stateOf(day: number): DayState | undefined {
    const record = this.statistics.records.find(({ puzzle }) => puzzle === day);
    if (record) return record.won ? 'won' : 'lost';
    return this.puzzles.slots.isBegun(day) ? 'unfinished' : undefined;
  }

  summary(kind: StatisticsKind): StatisticsSummary {
    const { isFixed, isDaily, today } = this.puzzles;
    // A missed day ends a streak only where puzzle numbers are days. A host may number its own freely.
    const followsCalendar = !isFixed && (isDaily || !this.current?.isHosted);
    return summarize(this.statistics, kind, followsCalendar ? today : null);
  }

  request(day: number | null): void {
    const { puzzles, host } = this;
    const { lifecycle } = this.shell;
    const hasWords = (host.words ?? host.src) !== undefined;
    if (!lifecycle.ask({ mode: puzzles.mode, puzzle: day }, hasWords)) return;
    if (puzzles.exercise) puzzles.exercise.retry = null;
    const { preferences } = puzzles.records;
    if (preferences.unfinished) preferences.unfinished = null;
    lifecycle.open(puzzles.plan(day));
    // A day keeps its result, but whoever asks for free play wants a word to guess.
    if (day !== null || !lifecycle.own?.result.over) return;
    lifecycle.own.raise('closed');
    lifecycle.open(puzzles.plan(day));
  }

  chooseMode(mode: WordleMode): void {
    const { puzzles, current, shell } = this;
    puzzles.records.preferences.change({ mode });
    if (current?.isUntouched) shell.lifecycle.open(puzzles.plan(current.day, 'new'));
    shell.show('games');
  }

  first(changed: PropertyValues): WordlePlan | null {
    const { puzzles, last } = this;
    const hasChanged = (name: string): boolean => changed.has(name);
    const isEdit = EDITS.some(hasChanged) && !GAME_OPTIONS.some(hasChanged);
    const same = isEdit && last?.withCluesOf(puzzles);
    if (same) return same;
    // The first list, which a framework may set late, replaces none.
    const isOtherList = changed.get('words') !== undefined;
    puzzles.slots.isReplacement ||= isOtherList;
    return puzzles.first(last, isOtherList);
  }

  hostedPuzzle(): number | null {
    return this.host.puzzle ?? (this.host.daily ? this.days.today : null);
  }

  opened(): Screen {
    const { lifecycle, ui } = this.shell;
    const { session, own, detail } = lifecycle;
    this.current = session && new CurrentPuzzle(this.puzzles, session, own, detail.puzzle);
    if (this.current) this.coachWord(this.current);
    const note = this.current?.reminder(ui.t);
    if (note) ui.announcer.notify(note);
    return this.current?.exercise?.result.over ? 'mark' : 'game';
  }

  hear(view: WordleView, events: readonly WordleSessionEvent[]): void {
    const { current } = this;
    const { ui, lifecycle } = this.shell;
    current?.note(view, events);
    if (!current?.followRound()) return;
    this.coachWord(current);
    if (current.exercise) ui.announcer.say(progressText(ui, current.exercise.view));
    lifecycle.board?.introduce?.();
  }

  outcomes(): readonly WordOutcome[] | undefined {
    return this.current?.exercise?.view.history;
  }

  catchUp(hasReturned: boolean): void {
    const { current } = this;
    const { lifecycle, isIdle } = this.shell;
    // With no puzzle open, the first day may have come.
    if (!current) lifecycle.configure();
    if (!current?.own || !current.isYesterdays) return;
    if ((current.isUntouched && isIdle()) || (hasReturned && current.session.result.over))
      lifecycle.open(this.puzzles.plan(this.days.today));
  }

  shown(screen: Screen): void {
    const { current } = this;
    const { ui } = this.shell;
    if (screen !== 'mark' || !current?.exercise) return;
    const { history, rounds } = current.exercise.view;
    ui.announcer.say(describeExercise(ui, exerciseResult(history, rounds, current.realMark)));
  }

  press(key: string): boolean | undefined {
    const exercise = this.current?.exercise;
    if (key === 'Enter' && exercise && exercise.view.phase !== 'playing') {
      goOn(exercise, this.shell.show);
      return true;
    }
    return this.current?.earlierResult ? false : undefined;
  }

  render(screen: Screen, context: WordleContext): TemplateResult {
    const { host, shell } = this;
    const current = this.current as CurrentPuzzle;
    return PAGE_SCREENS[screen]({
      ...context,
      ui: shell.ui,
      current,
      coach: host.coach && current.canCoach ? this.coach : undefined,
      hasHostsStatistics: Boolean(host.statistics),
      retry: (retry) => shell.lifecycle.open(current.leaveFor(retry)),
    });
  }

  renderEmpty(): TemplateResult {
    return firstDayScreen({ ...this.shell, source: this });
  }

  private get statistics(): Statistics {
    return this.host.statistics ?? this.puzzles.records.statistics;
  }

  private coachWord({ session, day }: CurrentPuzzle): void {
    this.coach.follow(() => this.puzzles.solverFor(session.view, day));
  }
}
