import type {
  MemoryAction,
  MemoryEvent,
  MemoryLevel,
  MemoryLook,
  MemoryMode,
  MemoryPace,
  MemoryView,
  SessionEvent,
} from '@recreo/core';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  asJson,
  asLimit,
  asList,
  asNumber,
  asText,
  baseStyles,
  checkOption,
  differs,
  waitingScreen,
  type Lifecycle,
} from '../authoring/index.js';
import { inPage, PuzzleElement, puzzleStyles, type PageSetup } from '../authoring/puzzles.js';
import type { MemorySessionEvent } from './board.js';
import { memoryDescription } from './description.js';
import { memoryMessages, type MemoryKey } from './messages.js';
import { Photos } from './photos.js';
import { Records, type MemoryRecords } from './records.js';
import {
  choiceScreen,
  memoryLook,
  menuScreen,
  runScreen,
  startScreen,
  type MemoryScreen,
} from './screens.js';
import { puzzleSetup, RULES, Runs } from './setup.js';
import { memoryStyles } from './styles.js';
import { Tutorial } from './tutorial.js';

/**
 * The memory grid: twenty levels, four looks, two modes and a tutorial; or five levels a day.
 *
 * @tag recreo-memory
 *
 * @csspart intro - What stands in place of a puzzle whose clock has not started.
 * @csspart status - The level, the time left and the errors.
 * @csspart prompt - The line above the grid.
 * @csspart grid - The grid.
 * @csspart cell - A cell. It is also `lit`, `found`, `missed` or `pending`.
 * @csspart cue - The card that says which kind to remember.
 * @csspart summary - The card after a level.
 * @csspart result - The screen after a run.
 * @csspart level - A level's button.
 */
export class RecreoMemory extends PuzzleElement<
  MemoryAction,
  MemoryView,
  SessionEvent<MemoryEvent>,
  MemoryKey
> {
  /** @internal */
  static override styles = [baseStyles, memoryDescription.styles, puzzleStyles, memoryStyles];

  /** Your own level table: `{ rows, cols, targets, decoys, similarity }[]`. */
  @property({ converter: asJson, hasChanged: differs }) levels: readonly MemoryLevel[] | undefined;
  /** The level at which Play starts. The default is 1. */
  @property({ attribute: 'start-level', converter: asNumber }) startLevel: number | undefined;
  /** `pattern` or `sequence`. Without it, the player's last choice. */
  @property({ converter: asText }) mode: MemoryMode | undefined;
  /** `colors`, `shapes`, `pictures` or `plain`. Without it, the player's last choice. */
  @property({ converter: asText }) look: MemoryLook | undefined;
  /** The error that ends a run, or `none`. The default is 5. */
  @property({ attribute: 'max-errors', converter: asLimit }) maxErrors: number | null | undefined;
  /** The time to recall each level. The default is `none`. */
  @property({ attribute: 'recall-ms', converter: asLimit }) recallMs: number | null | undefined;
  /** `{ readyMs, showMs, perTargetMs, stepMs, doneMs }`. */
  @property({ converter: asJson, hasChanged: differs }) pace: Partial<MemoryPace> | undefined;
  /** The addresses of your own photos, for the look `pictures`. */
  @property({ converter: asList, hasChanged: differs }) pictures: readonly string[] | undefined;
  /** Fixes the levels. */
  @property({ converter: asText }) seed: string | undefined;
  /** The player's `{ bests, runs }`, where you keep them. They are shown in place of this browser's. */
  @property({ attribute: false }) records: MemoryRecords | null = null;

  /** @ignore */
  protected readonly lifecycle: Lifecycle<MemoryAction, MemoryView, MemorySessionEvent, Runs> =
    this.lifecycleFor(memoryDescription, {
      options: [...RULES, 'pictures', 'seed'],
      records: {
        name: 'records',
        expected: '{ bests, runs }, both lists',
        fits: ({ bests, runs }) => [bests, runs].every(Array.isArray),
      },
      read: () => {
        this.photos.load(this.pictures ?? []);
        this.level = this.startLevel ?? 1;
        return new Runs(this, this.history);
      },
      first: (runs) => runs?.plan(this.level) ?? null,
      board: (game) => memoryDescription.board(this.ui, game, () => ({ photos: this.photos })),
      opened: () => {
        this.tutorial.stop();
        this.shown = 'menu';
      },
      hear: (view, events) => {
        const { game, own } = this.lifecycle;
        if (this.isPuzzle) return;
        if (events.some(({ type }) => type === 'level-done')) this.history.noteLevel(view);
        if (game?.result.over && events.length > 0) this.history.close(game, own);
      },
    });
  @state() private shown: MemoryScreen = 'menu';
  private readonly history = new Records(this.lifecycle.store, () => this.records);
  private readonly photos = new Photos();
  private readonly tutorial = new Tutorial(this, this.ui);
  /** The level that the start button starts. */
  private level = 1;

  constructor() {
    super(memoryMessages, memoryLook, { page: inPage });
  }

  /** Starts a new run, as the start button does. With photos, it waits for them first. In a puzzle, it starts the clock. */
  start(): void {
    this.performUpdate();
    if (this.isPuzzle) {
      this.startPuzzle();
      return;
    }
    const { lifecycle, level } = this;
    const runs = lifecycle.setup;
    if (!runs || this.shown === 'starting') return;
    const begin = (): void => {
      // A page hears that its session is left before it is asked for the next.
      if (lifecycle.own) this.shown = 'menu';
      else this.show('start');
      if (lifecycle.ask(runs.optionsFor(level))) lifecycle.start(runs.plan(level));
    };
    if (runs.choices.look !== 'pictures' || !this.pictures?.length) {
      begin();
      return;
    }
    if (lifecycle.own) this.shown = 'starting';
    else this.show('starting');
    void this.photos.settled.then(() => {
      if (this.shown === 'starting' && lifecycle.setup === runs) begin();
    });
  }

  /** @ignore */
  protected readPuzzle(): PageSetup {
    checkOption(this.calendar === undefined, 'calendar', 'none for this game', this.calendar);
    this.photos.load(this.pictures ?? []);
    return puzzleSetup(this);
  }

  /** @internal */
  protected override press(key: string): boolean {
    if (key === 'Escape' && ['choice', 'tutorial', 'start'].includes(this.shown)) {
      this.show('menu');
      return true;
    }
    return this.shown === 'tutorial' ? this.tutorial.press(key) : super.press(key);
  }

  /** @internal */
  protected override renderOwn(): TemplateResult {
    const { ui, shown: screen } = this;
    const { setup: runs, game, board } = this.lifecycle;
    if (!runs) return waitingScreen(ui);
    const open = (level = this.startLevel ?? 1): void => {
      this.level = level;
      this.show('start');
    };
    const show = (next: MemoryScreen): void => this.show(next);
    const context = { ui, runs, open, show, back: () => show('menu') };
    if (game && board) return runScreen(context, game, board);
    if (screen === 'menu') return menuScreen(context);
    if (screen === 'choice') return choiceScreen(context);
    if (screen === 'tutorial') return this.tutorial.render(() => open(), context.back);
    return startScreen(context, this.level, screen === 'start' ? () => this.start() : null);
  }

  /** Any screen but a run's own leaves the run. */
  private show(screen: MemoryScreen): void {
    const { lifecycle } = this;
    lifecycle.open(null);
    if (lifecycle.session) return;
    if (screen === 'tutorial' && lifecycle.setup) this.tutorial.start(lifecycle.setup.choices);
    this.shown = screen;
  }
}
