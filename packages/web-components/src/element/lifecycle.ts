import { RecreoError, type Playable } from '@recreo/core';
import type { PropertyValues, ReactiveElement } from 'lit';
import { ElementStorage, type StorageOption } from '../storage/element-storage.js';
import { slotIn } from '../storage/saved-games.js';
import { StoredSession, type SessionPlan } from '../storage/stored-session.js';
import type { Board, BoardGame, Ui } from './board.js';
import type { GameDescription } from './description.js';
import { emit, type GameDetail } from './events.js';
import { SessionHolder } from './session-holder.js';

/** A game for the element to run itself, and where it is saved. */
export interface Plan<Action, View, Event> extends SessionPlan<Action, View, Event> {
  /** Stands for the options that make this game another than the rest. */
  readonly key: string;
  /** The number of a daily or an editor's puzzle. */
  readonly puzzle?: number | null;
}

/** What differs between the elements. `Setup` is what an element makes of its options. */
export interface Steps<Action, View, Event, Setup> {
  /** The properties whose change has the options read again. */
  readonly options: readonly string[];
  /** The property in which a host gives its player's records. With it, nothing is stored here. */
  readonly records?: string;
  /** Gives `null` while words are loading, and throws a `RecreoError` for a bad option. */
  read(): Setup | null;
  /** The game that the element opens on. */
  first?(setup: Setup, changed: PropertyValues): Plan<Action, View, Event>;
  board(game: BoardGame<Action, View>): Board<View, Event>;
  /** The number of the puzzle in a host's session. */
  hostedPuzzle?(setup: Setup): number | null;
  /** Called when the game, or the lack of one, or the options have changed. */
  opened?(): void;
  hear?(view: View, events: readonly Event[]): void;
}

/**
 * Takes an element from its options to a game, its stored slot, its session and its board, or from
 * a host's session to its board, and tells the host what happens.
 */
export class Lifecycle<Action, View, Event, Setup = unknown> {
  readonly store: ElementStorage;
  /** `null` while words are loading, and while there is an error. */
  setup: Setup | null = null;
  error: RecreoError | null = null;
  board: Board<View, Event> | null = null;
  /** The session again, unless it is the host's. */
  own: StoredSession<Action, View, Event> | null = null;
  private plan: Plan<Action, View, Event> | null = null;
  private readonly holder: SessionHolder<Action, View, Event>;
  private hasBegun = false;
  private hasEnded = false;

  constructor(
    private readonly host: ReactiveElement & { readonly storage?: StorageOption | undefined },
    private readonly ui: Ui,
    private readonly description: Pick<
      GameDescription<Action, View, Event, never>,
      'id' | 'hasStarted' | 'waitsForPlayer'
    >,
    private readonly steps: Steps<Action, View, Event, Setup>,
  ) {
    this.store = new ElementStorage(host, description.id, () => this.hasRecords);
    this.holder = new SessionHolder(host, (view, events) => this.hear(view, events));
  }

  get session(): Playable<Action, View, Event> | null {
    return this.holder.session;
  }

  get isHosted(): boolean {
    return this.session !== null && this.own === null;
  }

  get detail(): GameDetail {
    const { setup, plan } = this;
    const puzzle = this.isHosted && setup ? this.steps.hostedPuzzle?.(setup) : plan?.puzzle;
    return { game: this.description.id, puzzle: puzzle ?? null };
  }

  private get hasRecords(): boolean {
    return Boolean(Reflect.get(this.host, this.steps.records ?? ''));
  }

  /** Reads the options again if one has changed. Other records in place of the last are no change. */
  update(changed: PropertyValues): void {
    const { options, records = '' } = this.steps;
    const isToggled = changed.has(records) && Boolean(changed.get(records)) !== this.hasRecords;
    if (isToggled || [...options, 'storage', 'session'].some((name) => changed.has(name)))
      this.configure(changed);
  }

  /** Reads the options, and opens the element's first game unless the host has given one. */
  configure(changed: PropertyValues = new Map()): void {
    this.error = null;
    try {
      this.store.checkOption();
      this.setup = this.steps.read();
      if (this.isHosted) this.begin();
      else this.open(this.setup && this.steps.first?.(this.setup, changed));
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      this.error = error;
      this.setup = null;
      if (!this.isHosted) this.open(null);
      emit(this.host, 'recreo-error', { error });
    }
    this.host.requestUpdate();
  }

  /** Takes the host's session. It begins with the next update, once the options are read. */
  show(hosted: Playable<Action, View, Event> | null): void {
    if (hosted ? hosted !== this.session : this.isHosted) this.use(hosted);
  }

  /** Asks the host whether the element may run a game itself, in place of any other. */
  ask(options: object): boolean {
    return emit(this.host, 'recreo-play', { game: this.description.id, options: { ...options } });
  }

  /** Runs a game of the element's own. With no plan, the player goes to a menu. */
  open(plan: Plan<Action, View, Event> | null | undefined): void {
    if (this.isHosted) {
      const { detail } = this;
      this.use(null);
      emit(this.host, 'recreo-leave', detail);
      // The host has answered with another session.
      if (this.session) return;
    }
    let own = plan ? new StoredSession(plan, slotIn(this.store, plan.key)) : null;
    if (plan?.opens === 'saved' && !own?.isRestored) {
      own?.dispose();
      own = null;
    }
    // Every element that runs games counts a session's own rejections among its events.
    this.use(own as Playable<Action, View, Event> | null, own);
    this.plan = plan ?? null;
    this.begin();
  }

  private use(session: typeof this.session, own: typeof this.own = null): void {
    this.own = own;
    this.hasBegun = false;
    this.hasEnded = session?.result.over ?? false;
    this.board = session && this.steps.board(session);
    this.holder.hold(session, own);
  }

  private begin(): void {
    const { session, own, hasBegun } = this;
    this.hasBegun = true;
    this.steps.opened?.();
    if (hasBegun) return;
    this.ui.announcer.notify('');
    if (this.host.matches(':focus-within')) this.board?.introduce();
    if (!session || this.hasEnded) return;
    const isResumed = own?.isRestored ?? this.description.hasStarted(session.view);
    if (!isResumed) emit(this.host, 'recreo-start', this.detail);
    else if (this.description.waitsForPlayer?.(session.view, !own)) session.pause?.();
  }

  private hear(view: View, events: readonly Event[]): void {
    const { detail, hasEnded, host } = this;
    const result = this.session?.result;
    // A stored game changes without events when it takes over another tab's moves.
    const isNews = events.length > 0 || this.isHosted;
    this.hasEnded = result?.over ?? false;
    this.board?.hear(view, events);
    this.steps.hear?.(view, events);
    host.requestUpdate();
    emit(host, 'recreo-update', { view, events });
    if (result?.over && isNews && !hasEnded) emit(host, 'recreo-end', { ...detail, result });
  }
}
