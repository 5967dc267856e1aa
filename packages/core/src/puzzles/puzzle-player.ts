// One player's calls. They work the same on a local store and over HTTP.
import { openPuzzle, type OpenOptions, type OpenPuzzle } from './open-puzzle.js';
import type {
  PlayerLine,
  PuzzleArchive,
  PuzzleAsked,
  PuzzleExport,
  PuzzleName,
  PuzzleStatistics,
  PuzzleTotals,
} from './protocol.js';
import { isFinal } from './refusal.js';
import { WaitingMoves } from './waiting.js';

/** One player's puzzles. Its methods need no `this`, and reject with a `RecreoError`. */
export interface PuzzlePlayer<Action, View, Event, Mode = string | null, Review = unknown> {
  /** Opens `today`, the default; `free`; or a day by its number. */
  open(
    this: void,
    puzzle?: PuzzleAsked,
    options?: OpenOptions,
  ): Promise<OpenPuzzle<Action, View, Event, Mode, Review>>;
  /** How they stand with the days from one to another, both included. */
  archive(this: void, from: number, to: number): Promise<PuzzleArchive>;
  /** Their totals and streaks. */
  statistics(this: void): Promise<PuzzleStatistics>;
  /** How everyone did on a day that this player has finished. */
  totals(this: void, day: number): Promise<PuzzleTotals>;
  /** All that is kept of them. */
  export(this: void): Promise<PuzzleExport<View>>;
  /** Deletes all that is kept of them, as a guest too. The days' totals name nobody, and stay. */
  erase(this: void): Promise<void>;
}

export type AnyPlayer = PuzzlePlayer<unknown, unknown, unknown>;

export function playerOn(line: PlayerLine, kept = new WaitingMoves()): AnyPlayer {
  /** Sends the moves that an earlier visit has left in another game than the one now opened. */
  async function deliver(player: string, puzzle: PuzzleName): Promise<void> {
    try {
      openPuzzle(line, kept, await line.open(puzzle)).leave();
    } catch (error) {
      if (isFinal(error)) for (const move of kept.takeOver(player, puzzle)) kept.remove(move);
    }
  }

  return {
    async open(asked = 'today', options) {
      const first = await line.open(asked, options?.signal);
      const game = openPuzzle(line, kept, first, options);
      for (const puzzle of kept.stranded(first.player)) void deliver(first.player, puzzle);
      return game;
    },
    archive: (from, to) => line.archive(from, to),
    statistics: async () => (await line.summary()).statistics,
    totals: (day) => line.totals(day),
    export: () => line.export(),
    async erase() {
      await line.erase();
      kept.clear();
    },
  };
}
