import type { MatchEvent, MatchView, SeatAction } from '@recreo/core';
import { SIZES } from '../../limits.js';
import type { MoveRow, TableRow } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import { JobQueue } from '../job-queue.js';
import { isPlain, type Journal } from './journal.js';
import { kindOf } from './kinds.js';
import { GO_ON, PAUSE, Position, type TableStep } from './position.js';
import type { Roster } from './roster.js';
import type { Rules } from './rulebook.js';

export type Events = readonly MatchEvent<unknown>[];

export interface Watcher {
  readonly player: string;
  hear(events: Events): void;
  /** The roster has changed. */
  meet(): void;
  /** The table has been deleted. */
  lose(): void;
}

interface Call {
  readonly player: string;
  readonly action: SeatAction<unknown>;
  readonly moveId: string | null;
}

const TICK = JSON.stringify({ type: 'tick' });

/** What a rival's screen shows of the others. Their other moves are not worth a message. */
const standings = ({ players }: MatchView): string =>
  players
    .map(({ place, result }) => `${place ?? 0} ${result?.cleared ?? 0} ${result?.errors ?? 0}`)
    .join();

/** This process's copy of a table. It changes only by moves that the database has stored. */
export class Table {
  readonly position: Position;
  readonly watchers = new Set<Watcher>();
  roster: Roster = new Map();
  private readonly jobs = new JobQueue();
  /** The moves in `jobs` that are not stored yet, in order. */
  private readonly waiting = new Set<Call>();
  private shown: { state: unknown; view: MatchView } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private timerDue: number | null = null;

  constructor(
    readonly row: TableRow,
    readonly rules: Rules,
    private readonly journal: Journal,
    private readonly onError: (error: unknown) => void,
  ) {
    this.position = new Position(rules, row.seed);
  }

  /** Worked out only when it is read, which it is not while a table that nobody watches is replayed. */
  get view(): MatchView {
    const { state } = this.position;
    if (this.shown?.state !== state) this.shown = { state, view: this.rules.view(state) };
    return this.shown.view;
  }

  get deadline(): number | null {
    return this.position.isPaused ? null : this.rules.deadline(this.position.state);
  }

  get isOverdue(): boolean {
    return this.now() >= (this.deadline ?? Infinity);
  }

  get isBusy(): boolean {
    return this.jobs.isBusy;
  }

  /** The game's clock. */
  now(): number {
    return this.position.clock(this.elapsed());
  }

  isSeated(player: string): boolean {
    return this.view.players.some(({ id }) => id === player);
  }

  /** Resolves once the move is stored, or with the rejections of one that the rules forbid. */
  play(player: string, action: SeatAction<unknown>, moveId: string | null = null): Promise<Events> {
    const call = { player, action, moveId };
    this.waiting.add(call);
    return this.jobs.run(async () => {
      try {
        if (this.waiting.has(call) && this.waiting.size > 1) await this.playTogether();
        return this.waiting.has(call) ? await this.playAlone(call) : [];
      } finally {
        this.waiting.delete(call);
      }
    });
  }

  /** Takes in other processes' moves, and passes the deadlines that are due. */
  catchUp(): Promise<void> {
    return this.jobs.run(async () => {
      await this.read();
      await this.goOnIfWatched();
    });
  }

  /** Stops telling a watcher. A table of a kind that waits for its players pauses with the last. */
  unwatch(watcher: Watcher): void {
    this.watchers.delete(watcher);
    if (!kindOf(this.row).pausesUnwatched?.(this.row)) return;
    const pause = async (): Promise<void> => {
      for (;;) {
        const at = await this.passDeadlines();
        if (this.watchers.size > 0 || this.position.isPaused || this.view.phase !== 'playing')
          return;
        if (await this.store(this.nextMove(at, PAUSE))) return this.goOnIfWatched();
      }
    };
    this.jobs.run(pause).catch(this.onError);
  }

  /** Stops the timer, once the moves under way are done. */
  close(): Promise<void> {
    return this.jobs.run(() => {
      clearTimeout(this.timer);
      return Promise.resolve();
    });
  }

  private async playAlone({ player, action, moveId }: Call): Promise<Events> {
    for (;;) {
      const at = await this.passDeadlines();
      const made = this.position.madeBy(player);
      if (moveId !== null && made.has(moveId)) return [];
      if (made.size >= SIZES.movesPerSeat && moveId !== null && action.type !== 'leave')
        throw new Refusal('too-many-moves', `A seat has ${SIZES.movesPerSeat} moves.`, 429);

      const { state } = this.position;
      const step = this.rules.step(state, { ...action, player }, this.position.clock(at));
      if (step.state !== state) {
        if (await this.store(this.nextMove(at, JSON.stringify(action), player, moveId), step))
          return [];
      } else if (this.journal.database.engine === 'sqlite' || !(await this.read())) {
        // A rejection stands only if no other process has a later move.
        return step.events;
      }
    }
  }

  /**
   * A class moves all at once, and would queue for a commit each. So the waiting moves share one, up to
   * a player's second move or the first that needs more than a row.
   */
  private async playTogether(): Promise<void> {
    const at = await this.passDeadlines();
    const { position, rules } = this;
    const played = new Map<string, { call: Call; move: MoveRow; step: TableStep }>();
    let { state } = position;
    for (const call of this.waiting) {
      const { player, action, moveId } = call;
      const made = position.madeBy(player);
      const isNew = moveId !== null && !made.has(moveId) && made.size < SIZES.movesPerSeat;
      const isDue = position.clock(at) >= (rules.deadline(state) ?? Infinity);
      if (!isNew || isDue || played.has(player)) break;
      const step = rules.step(state, { ...action, player }, position.clock(at));
      if (step.state === state || !isPlain(this.row, rules, step)) break;
      const move = this.nextMove(at, JSON.stringify(action), player, moveId);
      played.set(player, { call, move: { ...move, seq: move.seq + played.size }, step });
      state = step.state;
    }
    const moves = Array.from(played.values(), ({ move }) => move);
    // One move shares its commit with other tables' instead.
    if (moves.length < 2 || !(await this.journal.appendAll(this.row, moves))) return;
    for (const { call, move, step } of played.values()) {
      this.waiting.delete(call);
      this.apply(move, step);
    }
  }

  private elapsed(): number {
    return Math.max(this.position.at, this.journal.database.now() - this.row.createdAt);
  }

  private async goOnIfWatched(): Promise<void> {
    while (this.position.isPaused && this.watchers.size > 0)
      await this.store(this.nextMove(this.elapsed(), GO_ON));
    await this.passDeadlines();
  }

  /** Gives a time at which no deadline is due. */
  private async passDeadlines(): Promise<number> {
    for (;;) {
      const at = this.elapsed();
      if (this.position.clock(at) < (this.deadline ?? Infinity)) return at;
      await this.store(this.nextMove(at, TICK));
    }
  }

  private nextMove(
    at: number,
    action: string,
    player: string | null = null,
    moveId: string | null = null,
  ): MoveRow {
    return { tableId: this.row.id, seq: this.position.seq + 1, at, player, moveId, action };
  }

  private async store(move: MoveRow, step = this.position.stepOf(move)): Promise<boolean> {
    const isStored = await this.journal.append(this.row, this.rules, move, step);
    if (isStored) this.apply(move, step);
    else await this.read();
    return isStored;
  }

  private async read(): Promise<boolean> {
    const { seq } = this.position;
    for await (const move of this.journal.after(this.row.id, seq))
      this.apply(move, this.position.stepOf(move));
    return this.position.seq > seq;
  }

  private apply(move: MoveRow, step: TableStep): void {
    const before = this.watchers.size > 0 && standings(this.view);
    this.position.advance(move, step);
    const movesStandings = before !== false && before !== standings(this.view);
    const { isNews } = kindOf(this.row);
    for (const watcher of this.watchers) {
      const events = this.rules.eventsFor(step.events, watcher.player);
      const isOwn = events.length > 0 || watcher.player === move.player;
      if (isOwn || isNews(watcher.player, move.player, movesStandings)) watcher.hear(events);
    }
    if (this.deadline !== this.timerDue) this.setTimer();
  }

  /** If the tick cannot be stored, the next round of upkeep tries again. */
  private setTimer(): void {
    clearTimeout(this.timer);
    const due = (this.timerDue = this.deadline);
    if (due === null) return;
    const ring = (): void => {
      if (this.now() < due) this.setTimer();
      else this.jobs.run(() => this.passDeadlines()).catch(this.onError);
    };
    this.timer = setTimeout(ring, Math.max(1, due - this.now()));
  }
}
