import type { MatchAction, MatchState, Tick } from '@recreo/core';
import type { MoveRow } from '../database/schema.js';
import type { TableStep } from './journal.js';
import type { Rules } from './rulebook.js';

/** Where a table stands after its stored moves. */
export class Position {
  state: MatchState<unknown>;
  seq = 0;
  /** The time of the last move. */
  at = 0;
  private readonly moveIds = new Map<string, Set<string>>();

  constructor(
    private readonly rules: Rules,
    seed: string,
  ) {
    this.state = rules.start(seed);
  }

  /** The ids of the moves that a player has made. */
  madeBy(player: string): ReadonlySet<string> {
    return this.moveIds.get(player) ?? new Set();
  }

  /** What a stored move does from here. */
  stepOf({ action, player, at }: MoveRow): TableStep {
    const made = { ...(JSON.parse(action) as object), player } as MatchAction<unknown> | Tick;
    return this.rules.step(this.state, made, at);
  }

  advance({ seq, at, player, moveId }: MoveRow, { state }: TableStep): void {
    this.state = state;
    this.seq = seq;
    this.at = at;
    if (player === null || moveId === null) return;
    this.moveIds.set(player, (this.moveIds.get(player) ?? new Set<string>()).add(moveId));
  }
}
