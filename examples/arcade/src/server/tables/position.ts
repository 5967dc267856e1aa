import type { MatchAction, MatchEvent, MatchState, Step, Tick } from '@recreo/core';
import type { MoveRow } from '../database/schema.js';
import type { Rules } from './rulebook.js';

export type TableStep = Step<MatchState<unknown>, MatchEvent<unknown>>;

/** Two moves that the rules never see. Between them, the game's clock stands still. */
export const PAUSE = JSON.stringify({ type: 'pause' });
export const GO_ON = JSON.stringify({ type: 'go-on' });

/** Where a table stands after its stored moves. */
export class Position {
  state: MatchState<unknown>;
  seq = 0;
  /** The time of the last move. */
  at = 0;
  private pausedAt: number | null = null;
  private pausedMs = 0;
  private readonly moveIds = new Map<string, Set<string>>();

  constructor(
    private readonly rules: Rules,
    seed: string,
  ) {
    this.state = rules.start(seed);
  }

  get isPaused(): boolean {
    return this.pausedAt !== null;
  }

  /** What the game's clock reads at a time of the table. */
  clock(at: number): number {
    return (this.pausedAt ?? at) - this.pausedMs;
  }

  /** The ids of the moves that a player has made. */
  madeBy(player: string): ReadonlySet<string> {
    return this.moveIds.get(player) ?? new Set();
  }

  /** What a move would do from here. */
  stepOf({ action, player, at }: MoveRow): TableStep {
    if (action === PAUSE || action === GO_ON) return { state: this.state, events: [] };
    const made = { ...(JSON.parse(action) as object), player } as MatchAction<unknown> | Tick;
    return this.rules.step(this.state, made, this.clock(at));
  }

  advance({ seq, at, player, moveId, action }: MoveRow, { state }: TableStep): void {
    this.state = state;
    this.seq = seq;
    this.at = at;
    if (action === PAUSE) this.pausedAt = at;
    if (action === GO_ON) {
      this.pausedMs = at - this.clock(at);
      this.pausedAt = null;
    }
    if (player === null || moveId === null) return;
    this.moveIds.set(player, (this.moveIds.get(player) ?? new Set<string>()).add(moveId));
  }

  replay(move: MoveRow): TableStep {
    const step = this.stepOf(move);
    this.advance(move, step);
    return step;
  }
}
