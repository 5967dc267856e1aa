import { RecreoError } from '../error.js';
import type { Game, Result } from '../game.js';
import type { Listener, Playable } from '../session/playable.js';
import { createSession, type Session, type SessionEvent } from '../session/session.js';
import type { LocalData } from './data.js';
import {
  isInOwnKey,
  savedIn,
  saveIn,
  versionOf,
  type Flag,
  type SavedGame,
  type SlotName,
} from './saved-games.js';

/** A game to run on the device, and where it is saved. */
export interface Plan<Action, View, Event> extends SlotName {
  /** The rules of a new game. */
  readonly game: Game<unknown, Action, View, Event>;
  /** Fixes a new game. */
  readonly seed?: string | undefined;
  /**
   * `saved` only restores the slot's game, unless it is closed. `either` starts a new one if there
   * is none, and `new` always does.
   */
  readonly opens: 'saved' | 'new' | 'either';
  /** The number of a daily or an editor's puzzle. */
  readonly puzzle?: number | null | undefined;
  /** Whether it counts for nothing, so that no host should take it for a result. */
  readonly isPractice?: boolean | undefined;
  /** What `game` was made from. It is stored with the game. */
  readonly deal?: SavedGame['deal'];
  /** The rules of a saved game, where they are not `game`. */
  gameFor?(saved: SavedGame): Game<unknown, Action, View, Event>;
  /** Called whenever the game has been stored. */
  onStore?(): void;
}

/**
 * A session that is stored from its first move on. Before each move it takes over whatever another
 * tab has stored since, so that a stale tab loses nobody's moves.
 */
export class StoredSession<Action, View, Event> implements Playable<
  Action,
  View,
  SessionEvent<Event>
> {
  /** Whether it was opened from storage. */
  readonly isRestored: boolean;
  private inner: Session<unknown, Action, View, Event>;
  private deal: SavedGame['deal'];
  private flags: readonly string[] = [];
  /** The slot as this tab last read or wrote it. */
  private seen: string;
  private isReadOnly = false;
  /** The inner session tells the listeners. They are noted so that they can follow it to another. */
  private readonly subscriptions = new Set<{
    listener: Listener<View, SessionEvent<Event>>;
    stop: () => void;
  }>();

  constructor(
    private readonly plan: Plan<Action, View, Event>,
    private readonly data: LocalData,
  ) {
    const { opens } = plan;
    const stored = this.read();
    const saved = this.open(stored);
    const restored = opens !== 'new' && !stored?.flags.includes('closed') ? saved : undefined;
    if (!restored) saved?.dispose();
    this.seen = versionOf(data, plan);
    this.isRestored = restored !== undefined;
    if (restored) this.flags = stored?.flags ?? [];
    this.deal = (restored && stored?.deal) ?? plan.deal;
    this.inner = restored ?? this.start();
    this.subscribe(() => this.store());
    // An earlier release's key may depend on the very words, so its game is copied before they change.
    if (restored && !isInOwnKey(data, plan)) this.write();
  }

  /** What the player may know. */
  get view(): View {
    return this.inner.view;
  }

  /** The standing so far. */
  get result(): Result {
    return this.inner.result;
  }

  /** Whether game time is stopped. */
  get paused(): boolean {
    return this.inner.paused;
  }

  /** Whether time alone would change the game. */
  get hasDeadline(): boolean {
    return this.plan.game.deadline(this.inner.state) !== null;
  }

  /** What the game was started from. */
  get seed(): string {
    return this.inner.save().seed;
  }

  /** The game time. */
  now(): number {
    return this.inner.now();
  }

  /** Takes over what another tab has stored, makes a move, stores it, and returns its events. */
  send(action: Action): readonly SessionEvent<Event>[] {
    this.catchUp();
    return this.inner.send(action);
  }

  /** Adds a listener, and returns the function that removes it. */
  subscribe(listener: Listener<View, SessionEvent<Event>>): () => void {
    const subscription = { listener, stop: this.inner.subscribe(listener) };
    this.subscriptions.add(subscription);
    return () => {
      subscription.stop();
      this.subscriptions.delete(subscription);
    };
  }

  /** Stops game time. */
  pause(): void {
    this.inner.pause();
  }

  /** Takes over what another tab has stored, and lets game time run. */
  resume(): void {
    this.catchUp();
    this.inner.resume();
  }

  /** Stops for good, and drops the timer and the listeners. What is stored stays. */
  dispose(): void {
    this.subscriptions.clear();
    this.inner.dispose();
  }

  /** Stores the time that has passed since the last change. A running clock counts before any move. */
  keepTime(): void {
    if (!this.result.over && (!this.isUntouched || this.hasDeadline)) this.write();
  }

  /** Whether any tab has raised the flag. A game counts as closed once another has its slot. */
  has(flag: Flag): boolean {
    if (this.flags.includes(flag)) return true;
    if (!this.isStale()) return false;
    const stored = this.read();
    return this.isSameGame(stored) ? (stored?.flags.includes(flag) ?? false) : flag === 'closed';
  }

  /** Marks this game, and never one that another tab has begun in its place. */
  raise(flag: Flag): void {
    if (this.isSameGame(this.read())) this.catchUp();
    this.flags = [...new Set([...this.flags, flag])];
    this.store();
  }

  /** A caller's fixed seed is the same in every run, so the first move tells them apart. */
  private isSameGame(stored: SavedGame | undefined): boolean {
    const theirs = (stored?.save ?? {}) as { seed?: unknown; moves?: ({ at?: unknown } | null)[] };
    const { seed, moves } = this.inner.save();
    return theirs.seed === seed && (!moves[0] || theirs.moves?.[0]?.at === moves[0].at);
  }

  /** Whether it has no move and no flag, and so is not stored. */
  get isUntouched(): boolean {
    return this.inner.save().moves.length + this.flags.length === 0;
  }

  private start(): typeof this.inner {
    return createSession(this.plan.game, { seed: this.plan.seed });
  }

  private read(): SavedGame | undefined {
    return savedIn(this.data, this.plan);
  }

  private isStale(): boolean {
    return versionOf(this.data, this.plan) !== this.seen;
  }

  /** A broken save counts as missing. One from a newer release is left as it is. */
  private open(stored: SavedGame | undefined): typeof this.inner | undefined {
    try {
      if (!stored?.save) return undefined;
      return createSession(this.plan.gameFor?.(stored) ?? this.plan.game, { save: stored.save });
    } catch (error) {
      if (!(error instanceof RecreoError)) throw error;
      this.isReadOnly ||= error.code === 'newer-format';
      return undefined;
    }
  }

  private store(): void {
    if (!this.isUntouched) this.write();
  }

  private write(): void {
    if (this.isStale()) return;
    const { data, plan, flags, deal } = this;
    const isOver = this.result.over || flags.includes('closed');
    if (this.isReadOnly) data.reportUnsaved();
    else saveIn(data, plan, { save: this.inner.save(), flags, deal }, isOver);
    plan.onStore?.();
    this.seen = versionOf(data, plan);
  }

  /** Takes over what another tab has stored: any game under way, or the end of this one. */
  catchUp(): void {
    if (!this.isStale()) return;
    const stored = this.read();
    const theirs = this.open(stored);
    this.seen = versionOf(this.data, this.plan);
    if (!theirs) return;
    const flags = stored?.flags ?? [];
    const isClosed = flags.includes('closed');
    const { over } = theirs.result;
    // With a fixed seed, a game without moves looks the same as the closed one that it follows.
    const isOurs = this.isSameGame(stored) && !(isClosed && this.isUntouched);
    if (over ? isOurs : !isClosed) {
      this.switchTo(theirs, flags, stored?.deal);
      return;
    }
    theirs.dispose();
    // Another tab has restarted this game. No reload would bring back a move made in it now.
    if (isOurs) this.switchTo(this.start(), [], this.plan.deal);
  }

  private switchTo(
    next: typeof this.inner,
    flags: readonly string[],
    deal: SavedGame['deal'],
  ): void {
    const { paused } = this.inner;
    this.inner.dispose();
    this.inner = next;
    this.flags = flags;
    this.deal = deal;
    // Pausing and resuming each tell the listeners of the new view, with no events.
    if (!paused) next.pause();
    for (const each of this.subscriptions) each.stop = next.subscribe(each.listener);
    if (paused) next.pause();
    else next.resume();
  }
}
