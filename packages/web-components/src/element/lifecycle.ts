import { RecreoError, type Listener, type Playable, type PlayedWord } from '@recreo/core';
import { trackMoves, type TrackedGame } from '@recreo/core/controllers';
import { fieldsOf, type LocalData, type Plan, type StoredSession } from '@recreo/core/local';
import type { PropertyValues, ReactiveElement } from 'lit';
import {
  checkStorage,
  dataOf,
  type openStored,
  type StorageOption,
} from '../storage/element-storage.js';
import type { Board, BoardGame, Ui } from './board.js';
import { answersIn, type GameDescription } from './description.js';
import { emit, type GameDetail, type WordOutcome } from './events.js';
import { ExternalRecords, type RecordsProperty } from './external-records.js';
import { SessionHolder } from './session-holder.js';

/** What differs between the elements. `Setup` is what an element makes of its options. */
export interface Hooks<Action, View, Event, Setup> {
  /** The properties whose change has the options read again. */
  readonly options: readonly string[];
  /** {@link openStored}, or `null` for an element that runs no game itself, whose script then holds no session. */
  readonly openStored: typeof openStored | null;
  /** The property in which a page may give its player's records. */
  readonly records?: RecordsProperty;
  /** Gives `null` while words are loading, and throws a `RecreoError` for a bad option. */
  read(changed: PropertyValues): Setup | null;
  /** The game that the element opens on, if any. */
  first?(setup: Setup | null, changed: PropertyValues): Plan<Action, View, Event> | null;
  /** Makes the board of a game. */
  board(game: BoardGame<Action, View, Event>): Board<View, Event>;
  /** The number of the puzzle in a page's session. */
  externalPuzzle?(): number | null;
  /** Called when the game, or the lack of one, or the options have changed. */
  opened?(): void;
  /** Hears of every change to the game, after its board. */
  hear?(view: View, events: readonly Event[]): void;
  /** How many pending moves some news answers, where the description cannot tell. */
  answers?(view: View, events: readonly Event[]): number;
  /** The words for `recreo-end`, where the element knows more than the game's description. */
  outcomes?(view: View): readonly WordOutcome[] | undefined;
}

/**
 * Takes an element from its options to a game, its stored slot, its session and its board, or from
 * a page's session to its board, and tells the page what happens.
 */
export class Lifecycle<Action, View, Event, Setup = unknown> {
  /** The element's stored values. */
  readonly store: LocalData;
  /** `null` while words are loading, and while there is an error. */
  setup: Setup | null = null;
  /** What is wrong with the options, if anything. */
  error: RecreoError | null = null;
  /** What draws the game. */
  board: Board<View, Event> | null = null;
  /** What moves are made on. */
  game: TrackedGame<Action, View, Event> | null = null;
  /** `session`, if the element runs and stores it. `null` for a page's or a server's. */
  own: StoredSession<Action, View, Event> | null = null;
  /** Whether the game counts for nothing, and so fires no `recreo-start` or `recreo-end`. */
  isPractice = false;
  /** Whether the page has put other `words` in place of its first since it was loaded. */
  isListReplaced = false;
  /** Resolves when a part of the code that the options need has loaded. */
  loading: Promise<void> | undefined;
  private afterLoading: (() => void) | undefined;
  /** Passes the session's news on to `game`, while the element is in a page. */
  private tell: Listener<View, Event> | undefined;
  private puzzle: number | null = null;
  /** The rules of `own`. */
  private rules: Plan<Action, View, Event>['game'] | undefined;
  private readonly records: ExternalRecords | undefined;
  private readonly holder: SessionHolder<Action, View, Event>;
  /** Whether the session is one that the element has opened on a server. */
  private isFollowing = false;
  private hasBegun = false;
  private hasEnded = false;

  constructor(
    private readonly host: ReactiveElement & { readonly storage?: StorageOption | undefined },
    private readonly ui: Ui,
    private readonly description: Pick<
      GameDescription<Action, View, Event, never, never>,
      'id' | 'isAnswer' | 'hasStarted' | 'waitsForPlayer' | 'outcomes'
    >,
    private readonly hooks: Hooks<Action, View, Event, Setup>,
  ) {
    this.records = hooks.records && new ExternalRecords(host, hooks.records);
    this.store = dataOf(description.id, {
      id: () => host.id,
      // Where the page keeps each player's records, this browser must not.
      storage: () => host.storage ?? (this.records?.isGiven ? 'none' : 'local'),
      onUnsaved: () => ui.announcer.warn(ui.t('not-saved')),
    });
    this.holder = new SessionHolder(host, (view, events) => this.tell?.(view, events));
  }

  /** The game in use, or `null` in a menu. */
  get session(): Playable<Action, View, Event> | null {
    return this.holder.session;
  }

  /** Whether that is one that the page has set. */
  get isExternal(): boolean {
    return this.session !== null && this.own === null && !this.isFollowing;
  }

  /** What the game's own rules make of its words. A page's session does not bring its rules. */
  get outcomes(): readonly PlayedWord[] {
    return (this.own && this.rules?.outcomes?.(this.own.view)) ?? [];
  }

  /** Which game it is, for an event. */
  get detail(): GameDetail {
    return { game: this.description.id, puzzle: this.puzzle };
  }

  /** Reads the options again if one has changed. */
  update(changed: PropertyValues): void {
    const hasOtherRecords = this.records?.needsReading(changed, this.error !== null) ?? false;
    if (hasOtherRecords || this.optionsIn(changed).length > 0) this.configure(changed);
  }

  /** Those of the changed properties that are options. */
  optionsIn(changed: PropertyValues): string[] {
    return [...this.hooks.options, 'storage', 'session'].filter((name) => changed.has(name));
  }

  /** Reads the options again once something has loaded. */
  waitFor(loading: Promise<void>): void {
    const waiting = loading.then(() => {
      if (this.loading !== waiting) return;
      this.loading = undefined;
      this.configure();
    });
    this.loading = waiting;
  }

  /** Does something with the setup: at once, or when it has loaded. An error drops it. */
  whenReady(run: () => void): void {
    this.afterLoading = this.setup || this.error ? undefined : run;
    if (this.setup) run();
  }

  /** Reads the options, and opens the element's first game unless the page has given one. */
  configure(changed: PropertyValues = new Map()): void {
    this.error = null;
    this.isListReplaced ||= changed.get('words') !== undefined;
    try {
      checkStorage(this.host.storage);
      this.records?.check();
      this.setup = this.hooks.read(changed);
      if (this.isExternal) this.begin(this.hooks.externalPuzzle?.());
      else this.open(this.hooks.first?.(this.setup, changed));
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      this.error = error;
      this.setup = null;
      if (!this.isExternal) this.open(null);
      emit(this.host, 'recreo-error', { error });
    }
    if (this.afterLoading) this.whenReady(this.afterLoading);
    this.host.requestUpdate();
  }

  /** Takes the page's session. It begins with the next update, once the options are read. */
  show(external: Playable<Action, View, Event> | null): void {
    if (external ? external !== this.session : this.isExternal) this.use(external);
  }

  /**
   * Asks the page whether the element may run a game itself, in place of any other.
   *
   * @param canReplace - False if the element has only the built-in words, which must not take the
   *   place of a page's session with other words.
   */
  ask(options: object, canReplace = true): boolean {
    const { session, ui } = this;
    const isAllowed = emit(this.host, 'recreo-play', {
      game: this.description.id,
      options: { ...options },
    });
    if (!isAllowed || this.session !== session) return false;
    if (canReplace || !this.isExternal) return true;
    ui.announcer.notify(ui.t('no-other-game'));
    return false;
  }

  /**
   * Starts a run. If another tab has saved an unfinished one in the slot, that one is resumed
   * instead, as a new run would overwrite it.
   */
  start(plan: Plan<Action, View, Event>): void {
    const { own, ui } = this;
    if (own?.result.over) own.raise('closed');
    this.open({ ...plan, opens: own?.result.over === false ? 'new' : 'either' });
    if (this.own?.isRestored) ui.announcer.notify(ui.t('run-resumed'));
  }

  /** Runs a game of the element's own. With no plan, the player goes to a menu. */
  open(plan: Plan<Action, View, Event> | null | undefined): void {
    if (!this.leaveExternal()) return;
    const own = (plan && this.hooks.openStored?.(plan, this.store)) ?? null;
    this.rules = plan?.game;
    // Every element that runs games counts a session's own rejections among its events.
    this.use(own as Playable<Action, View, Event> | null, own);
    this.isPractice = plan?.isPractice ?? false;
    this.begin(plan?.puzzle);
  }

  /** Shows a game that the element has opened on a server. Whoever opened it closes it. */
  follow(session: Playable<Action, View, Event>, puzzle: number | null): void {
    if (!this.leaveExternal()) return;
    this.use(session);
    this.isFollowing = true;
    this.begin(puzzle);
  }

  /** Lets go of any session of the page's. Returns false if the page answers with another. */
  private leaveExternal(): boolean {
    if (!this.isExternal) return true;
    const { detail } = this;
    this.use(null);
    emit(this.host, 'recreo-leave', detail);
    return !this.session;
  }

  private use(session: typeof this.session, own: typeof this.own = null): void {
    this.own = own;
    this.isFollowing = false;
    this.hasBegun = false;
    this.isPractice = false;
    this.hasEnded = session?.result.over ?? false;
    this.game?.dispose();
    this.game = session && this.tracked(session);
    this.board = this.game && this.hooks.board(this.game);
    this.game?.subscribe((view, events) => this.hear(view, events));
    this.holder.hold(session, own);
  }

  private tracked(session: Playable<Action, View, Event>): TrackedGame<Action, View, Event> {
    const heard: Playable<Action, View, Event> & { readonly pending: unknown } = {
      get view() {
        return session.view;
      },
      get result() {
        return session.result;
      },
      get pending() {
        return fieldsOf(session).pending;
      },
      now: () => session.now(),
      send: (action) => {
        this.host.requestUpdate();
        return session.send(action);
      },
      subscribe: (listener) => {
        this.tell = listener;
        return () => (this.tell = undefined);
      },
    };
    // Boards treat a reason that they do not know as a move that did not go through.
    return trackMoves(
      heard,
      (view, events) =>
        this.hooks.answers?.(view, events) ?? answersIn(this.description, view, events),
    ) as TrackedGame<Action, View, Event>;
  }

  private begin(puzzle: number | null | undefined): void {
    const { session, own, hasBegun } = this;
    this.hasBegun = true;
    this.puzzle = puzzle ?? null;
    if (!hasBegun) this.ui.announcer.notify('');
    this.hooks.opened?.();
    if (hasBegun) return;
    if (this.host.matches(':focus-within')) this.board?.introduce?.();
    if (!session || this.hasEnded) return;
    const { description } = this;
    const { view, result } = session;
    const isResumed = own?.isRestored ?? description.hasStarted?.(view) ?? result.timeMs > 0;
    if (!isResumed && !this.isPractice) emit(this.host, 'recreo-start', this.detail);
    if (isResumed && (description.waitsForPlayer?.(view, !own) ?? own?.hasDeadline))
      session.pause?.();
  }

  private hear(view: View, events: readonly Event[]): void {
    const { detail, hasEnded, host, isPractice } = this;
    const result = this.session?.result;
    // A stored game changes without events when it takes over another tab's moves.
    const isNews = events.length > 0 || !this.own;
    this.hasEnded = result?.over ?? false;
    this.board?.hear?.(view, events);
    this.hooks.hear?.(view, events);
    host.requestUpdate();
    emit(host, 'recreo-update', { view, events });
    if (!result?.over || !isNews || hasEnded || isPractice) return;
    const words = this.hooks.outcomes?.(view) ?? this.description.outcomes?.(view);
    emit(host, 'recreo-end', { ...detail, result, ...(words && { words }) });
  }
}
