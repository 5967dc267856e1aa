import {
  type MemoryAction,
  type MemoryEvent,
  type MemoryLevel,
  type MemoryLook,
  type MemoryMode,
  type MemoryPace,
  type MemoryView,
  type SessionEvent,
} from '@recreo/core';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  asJson,
  asLimit,
  asList,
  asNumber,
  asText,
  checkOption,
  differs,
  isToggled,
} from '../element/attributes.js';
import { emit, type GameDetail } from '../element/events.js';
import { GameElement } from '../element/game-element.js';
import { waitingScreen } from '../element/interruptions.js';
import { baseStyles } from '../look/styles.js';
import { isOtherStorage, Shelf, type StorageOption } from '../storage/shelf.js';
import { memoryBoardStyles } from './board-styles.js';
import { MemoryBoard } from './board.js';
import { memoryMessages, type MemoryKey } from './messages.js';
import { MAX_PHOTOS, Photos } from './photos.js';
import { Records, type MemoryRecords } from './records.js';
import { Runs } from './runs.js';
import { renderScreen, type Screen } from './screens.js';
import { memoryStyles } from './styles.js';
import { Tutorial } from './tutorial.js';

const OPTIONS = [
  'levels',
  'startLevel',
  'mode',
  'look',
  'maxErrors',
  'recallMs',
  'pace',
  'pictures',
  'seed',
  'storage',
  'session',
];

/**
 * The memory grid: twenty levels, four looks, two modes and a tutorial.
 *
 * @tag recreo-memory
 *
 * @fires recreo-play - The player presses Start. Cancelable.
 * @fires recreo-leave - The player goes from a host's session to a menu.
 *
 * @csspart status - The level, the time left and the errors.
 * @csspart prompt - The line above the grid.
 * @csspart grid - The grid.
 * @csspart cell - A cell. It is also `lit`, `found` or `missed`.
 * @csspart cue - The card that says which kind to remember.
 * @csspart summary - The card after a level.
 * @csspart result - The screen after a run.
 * @csspart chart - The chart of past runs.
 * @csspart level - A level's button.
 */
export class RecreoMemory extends GameElement<
  MemoryAction,
  MemoryView,
  SessionEvent<MemoryEvent>,
  MemoryKey
> {
  /** @internal */
  static override styles = [baseStyles, memoryBoardStyles, memoryStyles];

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
  /** `none`, or an object with `getItem` and `setItem`. The default is `localStorage`. */
  @property({ converter: asText, hasChanged: isOtherStorage }) storage: StorageOption | undefined;
  /** The player's `{ bests, runs }`, where you keep them. They are shown in place of this browser's. */
  @property({ attribute: false }) records: MemoryRecords | null = null;

  @state() private screen: Screen = 'menu';
  private readonly shelf = new Shelf(this, 'memory', () => Boolean(this.records));
  private readonly history = new Records(this.shelf, () => this.records);
  private readonly photos = new Photos();
  private readonly tutorial = new Tutorial(this, this.stage);
  private runs: Runs | undefined;
  private board: MemoryBoard | undefined;
  /** The level that the start button starts. */
  private level = 1;

  constructor() {
    super(memoryMessages);
  }

  /** Starts a new run, as the start button does. With photos, it waits for them first. */
  start(): void {
    this.performUpdate();
    const { runs } = this;
    if (!runs || this.screen === 'starting') return;
    const options = runs.optionsFor(this.level);
    const begin = (): void => {
      this.show('start');
      if (!emit(this, 'recreo-play', { game: 'memory', options: { ...options } })) return;
      this.play.run(runs.open(options, false));
      this.seat(false);
    };
    if (options.look !== 'pictures' || !this.pictures?.length) {
      begin();
      return;
    }
    this.show('starting');
    void this.photos.settled.then(() => {
      if (this.screen === 'starting' && this.runs === runs) begin();
    });
  }

  /** @internal */
  protected get detail(): GameDetail {
    return { game: 'memory', puzzle: null };
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (!OPTIONS.some((name) => changed.has(name)) && !isToggled(this, changed, 'records')) return;
    this.attempt(() => {
      this.shelf.checkOption();
      const { pictures = [] } = this;
      checkOption(
        Array.isArray(pictures) && pictures.length <= MAX_PHOTOS,
        'pictures',
        `a list of up to ${MAX_PHOTOS}`,
        pictures.length,
      );
      this.photos.load(pictures);
      this.runs = undefined;
      this.runs = new Runs(this, this.shelf, this.history);
      if (this.play.isHosted) this.seat(false);
      else this.restore(this.runs);
    });
  }

  /** @internal */
  protected hear(view: MemoryView, events: readonly SessionEvent<MemoryEvent>[]): void {
    this.board?.hear(view, events);
    if (events.some(({ type }) => type === 'level-done')) this.history.noteLevel(view);
    if (this.session && view.phase === 'over' && events.length > 0)
      this.history.close(this.session);
  }

  /** @internal */
  protected press(key: string): boolean {
    if (key === 'Escape' && ['choice', 'tutorial', 'start'].includes(this.screen)) {
      this.show('menu');
      return true;
    }
    return this.screen === 'tutorial'
      ? this.tutorial.press(key)
      : this.screen === 'game' && this.pressOn(this.board, key);
  }

  /** @internal */
  protected renderScreen(): TemplateResult {
    const { stage, runs, history: records, tutorial, session, board, level } = this;
    if (!runs) return waitingScreen(stage);
    return renderScreen(this.screen, {
      stage,
      runs,
      records,
      tutorial,
      session,
      board,
      level,
      show: (screen) => this.show(screen),
      open: (chosen = this.startLevel ?? 1) => {
        this.level = chosen;
        this.show('start');
      },
      start: () => this.start(),
      stop: () => session?.send({ type: 'give-up' }),
    });
  }

  /** Any screen but a run's own leaves the run. */
  private show(screen: Screen): void {
    this.leaveGame();
    this.tutorial.stop();
    if (screen === 'tutorial' && this.runs) this.tutorial.start(this.runs.choices);
    this.screen = screen;
  }

  /** A run that was left comes back paused, with only what was left of its pattern to show. */
  private restore(runs: Runs): void {
    this.level = this.startLevel ?? 1;
    this.show('menu');
    const session = runs.open(runs.optionsFor(this.level), true);
    if (!session.isRestored) {
      session.dispose();
      return;
    }
    session.pause();
    this.play.run(session);
    this.seat(true);
  }

  private seat(isRestored: boolean): void {
    if (!this.session) return;
    this.tutorial.stop();
    const { phase, level, startLevel } = this.session.view;
    // Otherwise the next pattern would show before the player is looking.
    if (phase === 'level-done' || (phase === 'ready' && level > startLevel)) this.session.pause?.();
    this.screen = 'game';
    this.board = new MemoryBoard(this.stage, this.session, this.photos);
    this.begin(this.board, isRestored);
  }
}
