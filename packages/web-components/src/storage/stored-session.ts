import {
  createSession,
  RecreoError,
  type Game,
  type Listener,
  type Playable,
  type Result,
  type Session,
  type SessionEvent,
} from '@recreo/core';
import type { Flag, SavedGame, Slot } from './saved-games.js';

/** How a stored session opens. */
export interface SessionPlan<Action, View, Event> {
  readonly game: Game<unknown, Action, View, Event>;
  readonly seed: string | undefined;
  /** `saved` restores the slot's game, unless it is closed. `either` starts a new one if it cannot. */
  readonly opens: 'saved' | 'new' | 'either';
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
  private readonly game: Game<unknown, Action, View, Event>;
  private readonly start: () => typeof this.inner;
  private flags: readonly string[] = [];
  /** The slot as this tab last read or wrote it. */
  private seen: string | undefined;
  private isReadOnly = false;
  /** The inner session tells the listeners. They are noted so that they can follow it to another. */
  private readonly subscriptions = new Set<{
    listener: Listener<View, SessionEvent<Event>>;
    stop: () => void;
  }>();

  constructor(
    { game, seed, opens }: SessionPlan<Action, View, Event>,
    private readonly slot: Slot,
  ) {
    this.game = game;
    this.start = () => createSession(game, { seed });
    const stored = slot.read();
    const saved = this.open(stored);
    const restored = opens !== 'new' && !stored?.flags.includes('closed') ? saved : undefined;
    if (!restored) saved?.dispose();
    this.seen = JSON.stringify(stored);
    this.isRestored = restored !== undefined;
    if (restored) this.flags = stored?.flags ?? [];
    this.inner = restored ?? this.start();
    this.subscribe(() => this.store());
  }

  get view(): View {
    return this.inner.view;
  }

  get result(): Result {
    return this.inner.result;
  }

  get paused(): boolean {
    return this.inner.paused;
  }

  get hasDeadline(): boolean {
    return this.game.deadline(this.inner.state) !== null;
  }

  get seed(): string {
    return this.inner.save().seed;
  }

  now(): number {
    return this.inner.now();
  }

  send(action: Action): readonly SessionEvent<Event>[] {
    this.catchUp();
    return this.inner.send(action);
  }

  subscribe(listener: Listener<View, SessionEvent<Event>>): () => void {
    const subscription = { listener, stop: this.inner.subscribe(listener) };
    this.subscriptions.add(subscription);
    return () => {
      subscription.stop();
      this.subscriptions.delete(subscription);
    };
  }

  pause(): void {
    this.inner.pause();
  }

  resume(): void {
    this.catchUp();
    this.inner.resume();
  }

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
    const stored = this.slot.read();
    return this.isSameGame(stored) ? (stored?.flags.includes(flag) ?? false) : flag === 'closed';
  }

  /** Marks this game, and never one that another tab has begun in its place. */
  raise(flag: Flag): void {
    if (this.isSameGame(this.slot.read())) this.catchUp();
    this.flags = [...new Set([...this.flags, flag])];
    this.store();
  }

  /** A host's fixed seed is the same in every run, so the first move tells them apart. */
  private isSameGame(stored: SavedGame | undefined): boolean {
    const theirs = (stored?.save ?? {}) as { seed?: unknown; moves?: ({ at?: unknown } | null)[] };
    const { seed, moves } = this.inner.save();
    return theirs.seed === seed && (!moves[0] || theirs.moves?.[0]?.at === moves[0].at);
  }

  private get isUntouched(): boolean {
    return this.inner.save().moves.length + this.flags.length === 0;
  }

  private isStale(): boolean {
    return JSON.stringify(this.slot.read()) !== this.seen;
  }

  /** A broken save is as good as none. One from a newer release is left as it is. */
  private open(stored: SavedGame | undefined): typeof this.inner | undefined {
    try {
      return stored?.save ? createSession(this.game, { save: stored.save }) : undefined;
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
    if (this.isReadOnly) this.slot.reportUnsaved();
    else this.slot.write(this.inner.save(), this.flags);
    this.seen = JSON.stringify(this.slot.read());
  }

  /** Takes over what another tab has stored: any game under way, or the end of this one. */
  catchUp(): void {
    if (!this.isStale()) return;
    const stored = this.slot.read();
    const theirs = this.open(stored);
    this.seen = JSON.stringify(stored);
    if (!theirs) return;
    const flags = stored?.flags ?? [];
    const isClosed = flags.includes('closed');
    const { over } = theirs.result;
    // With a fixed seed, a game without moves looks the same as the closed one that it follows.
    const isOurs = this.isSameGame(stored) && !(isClosed && this.isUntouched);
    if (over ? isOurs : !isClosed) {
      this.switchTo(theirs, flags);
      return;
    }
    theirs.dispose();
    // Another tab has restarted this game. No reload would bring back a move made in it now.
    if (isOurs) this.switchTo(this.start(), []);
  }

  private switchTo(next: typeof this.inner, flags: readonly string[]): void {
    const { paused } = this.inner;
    this.inner.dispose();
    this.inner = next;
    this.flags = flags;
    // Pausing and resuming each tell the listeners of the new view, with no events.
    if (!paused) next.pause();
    for (const each of this.subscriptions) each.stop = next.subscribe(each.listener);
    if (paused) next.pause();
    else next.resume();
  }
}
