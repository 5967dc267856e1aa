import type { MatchEvent, MatchView, SeatAction } from '@recreo/core';
import { SIZES } from '../../limits.js';
import type { MoveRow, TableRow } from '../database/schema.js';
import { Refusal } from '../refusal.js';
import type { Journal, TableStep } from './journal.js';
import { Position } from './position.js';
import type { Rules } from './rulebook.js';

export type Events = readonly MatchEvent<unknown>[];

export interface Watcher {
  readonly player: string;
  hear(events: Events): void;
}

const TICK = { type: 'tick' } as const;

/** What a rival's screen shows of the others. Their other moves are not worth a message. */
const standings = ({ players }: MatchView): string =>
  players
    .map(({ place, result }) => `${place ?? 0} ${result?.cleared ?? 0} ${result?.errors ?? 0}`)
    .join();

/** This process's copy of a table. It changes only by moves that the database has stored. */
export class Table {
  readonly position: Position;
  readonly watchers = new Set<Watcher>();
  view: MatchView;
  private turn: Promise<unknown> = Promise.resolve();
  private turnsLeft = 0;
  private timer: NodeJS.Timeout | undefined;
  private timerDue: number | null = null;

  constructor(
    readonly row: TableRow,
    readonly rules: Rules,
    private readonly journal: Journal,
    private readonly onError: (error: unknown) => void,
  ) {
    this.position = new Position(rules, row.seed);
    this.view = rules.view(this.position.state);
  }

  get deadline(): number | null {
    return this.rules.deadline(this.position.state);
  }

  get isBusy(): boolean {
    return this.turnsLeft > 0;
  }

  now(): number {
    return Math.max(this.position.at, this.journal.database.now() - this.row.createdAt);
  }

  seats(player: string): boolean {
    return this.view.players.some(({ id }) => id === player);
  }

  /** Resolves once the move is stored, or with the rejections of one that the rules forbid. */
  play(player: string, action: SeatAction<unknown>, moveId: string | null = null): Promise<Events> {
    return this.inTurn(async () => {
      for (;;) {
        const at = await this.passDeadlines();
        const made = this.position.madeBy(player);
        if (moveId !== null && made.has(moveId)) return [];
        if (made.size >= SIZES.movesPerSeat && action.type !== 'leave')
          throw new Refusal('too-many-moves', `A seat has ${SIZES.movesPerSeat} moves.`, 429);

        const step = this.rules.step(this.position.state, { ...action, player }, at);
        if (step.state !== this.position.state) {
          if (await this.store({ at, player, moveId }, action, step)) return [];
        } else if (this.journal.database.engine === 'sqlite' || !(await this.read())) {
          // A rejection stands only if no other process has a later move.
          return step.events;
        }
      }
    });
  }

  /** Takes in other processes' moves, and passes the deadlines that are due. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      await this.read();
      await this.passDeadlines();
    });
  }

  /** Stops the timer, once the moves under way are done. */
  close(): Promise<void> {
    return this.inTurn(() => {
      clearTimeout(this.timer);
      return Promise.resolve();
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.turn.then(work);
    const leave = (): number => this.turnsLeft--;
    this.turnsLeft++;
    this.turn = done.then(leave, leave);
    return done;
  }

  /** Gives a time at which no deadline is due. */
  private async passDeadlines(): Promise<number> {
    for (;;) {
      const at = this.now();
      if (at < (this.deadline ?? Infinity)) return at;
      const step = this.rules.step(this.position.state, TICK, at);
      await this.store({ at, player: null, moveId: null }, TICK, step);
    }
  }

  private async store(
    { at, player, moveId }: Pick<MoveRow, 'at' | 'player' | 'moveId'>,
    action: object,
    step: TableStep,
  ): Promise<boolean> {
    const seq = this.position.seq + 1;
    const move = { tableId: this.row.id, seq, at, player, moveId, action: JSON.stringify(action) };
    const isStored = await this.journal.append(this.row, this.rules, move, step);
    if (isStored) this.apply(move, step);
    else await this.read();
    return isStored;
  }

  private async read(): Promise<boolean> {
    const moves = await this.journal.after(this.row.id, this.position.seq);
    for (const move of moves) this.apply(move, this.position.stepOf(move));
    return moves.length > 0;
  }

  private apply(move: MoveRow, step: TableStep): void {
    const before = this.view;
    this.position.advance(move, step);
    this.view = this.rules.view(step.state);
    const isForAll = move.player === null || standings(before) !== standings(this.view);
    for (const watcher of this.watchers) {
      const events = this.rules.eventsFor(step.events, watcher.player);
      if (isForAll || events.length > 0 || watcher.player === move.player) watcher.hear(events);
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
      else this.inTurn(() => this.passDeadlines()).catch(this.onError);
    };
    this.timer = setTimeout(ring, Math.max(1, due - this.now()));
  }
}
