import type { Game, GaveUp, GiveUp, Rejected } from '../game.js';
import type { Rng } from '../rng.js';

/** In `pattern` the cells light together; in `sequence` one by one, and their order counts. */
export type MemoryMode = 'pattern' | 'sequence';

/** How targets are told from decoys. `plain` has no decoys. */
export type MemoryLook = 'plain' | 'colors' | 'shapes' | 'pictures';

/** One row of the level table. */
export interface MemoryLevel {
  /** Up to 16. */
  readonly rows: number;
  /** Up to 16. */
  readonly cols: number;
  /** The number of cells to remember. */
  readonly targets: number;
  /** The number of cells that show beside them and are to be ignored. The default is 0. */
  readonly decoys?: number | undefined;
  /** How much decoys look like targets, from 0 (the default) to 1. */
  readonly similarity?: number | undefined;
}

/** How long the parts of a level last that the player only watches. */
export interface MemoryPace {
  /** The blank grid with its cue. The default is 1,500. */
  readonly readyMs: number;
  /** How long any pattern shows. The default is 1,000. */
  readonly showMs: number;
  /** How much longer for each target. The default is 200. */
  readonly perTargetMs: number;
  /** Each cell of a sequence. The default is 800; under 334 is over three flashes a second. */
  readonly stepMs: number;
  /** The summary after a level. The default is 1,800. */
  readonly doneMs: number;
}

/** The options of {@link memory}. */
export interface MemoryOptions {
  /** Up to 1,000 levels. The default is `memoryLevels`. */
  readonly levels?: readonly MemoryLevel[] | undefined;
  /** From 1, the default. */
  readonly startLevel?: number | undefined;
  /** The default is `pattern`. */
  readonly mode?: MemoryMode | undefined;
  /** The default is `colors`. */
  readonly look?: MemoryLook | undefined;
  /** The error that ends a run, or `null` for practice. The default is 5. */
  readonly maxErrors?: number | null | undefined;
  /** The time to recall each level. The default, `null`, is no limit. */
  readonly recallMs?: number | null | undefined;
  /** Changes any of the durations. */
  readonly pace?: Partial<MemoryPace> | undefined;
  /** The default is `seededRng`. */
  readonly rng?: Rng | undefined;
}

/** The options that a run was started with. They travel in its state. */
export interface MemoryRules {
  /** See {@link MemoryOptions.startLevel}. */
  readonly startLevel: number;
  /** See {@link MemoryOptions.mode}. */
  readonly mode: MemoryMode;
  /** See {@link MemoryOptions.look}. */
  readonly look: MemoryLook;
  /** See {@link MemoryOptions.maxErrors}. */
  readonly maxErrors: number | null;
  /** See {@link MemoryOptions.recallMs}. */
  readonly recallMs: number | null;
  /** See {@link MemoryOptions.pace}. */
  readonly pace: MemoryPace;
}

/**
 * The kind of cell to remember. Each level uses one family of three faces. A user interface turns
 * the family into a hue, a shape or a picture, and draws its variants closer as similarity grows.
 */
export interface MemoryCue {
  /** From 0 to 359. */
  readonly family: number;
  /** The targets' variant: 0, 1 or 2. */
  readonly variant: number;
  /** From 0 to 1. */
  readonly similarity: number;
}

/** A cell that shows another variant of the cue's family. */
export interface MemoryDecoy {
  /** Counted row by row from 0. */
  readonly cell: number;
  /** 0, 1 or 2, and never the cue's. */
  readonly variant: number;
}

/** One level as it was dealt. */
export interface MemoryBoard {
  /** From 1. */
  readonly level: number;
  /** The grid's height. */
  readonly rows: number;
  /** The grid's width. */
  readonly cols: number;
  /** In the order of a sequence. */
  readonly targets: readonly number[];
  /** None of them is on a target. */
  readonly decoys: readonly MemoryDecoy[];
  /** `null` in a level without decoys. */
  readonly cue: MemoryCue | null;
}

/** The stages of a level, and the end of the run. */
export type MemoryPhase = 'ready' | 'showing' | 'recalling' | 'level-done' | 'over';

/** How a run ended: won, or lost to the limit on errors or on time. */
export type MemoryOutcome = 'won' | 'errors' | 'time';

/** A run of the memory grid, with its secrets. Read it through the game's `view` and `result`. */
export interface MemoryState {
  /** The options that it was started with. */
  readonly rules: MemoryRules;
  /** The secret from which everything is drawn. */
  readonly seed: string;
  /** The current level. */
  readonly board: MemoryBoard;
  /** The stage of that level. */
  readonly phase: MemoryPhase;
  /** When the phase began. */
  readonly since: number;
  /** Its right picks, in the order made. */
  readonly found: readonly number[];
  /** Its wrong picks that are still marked. */
  readonly missed: readonly number[];
  /** The errors of the whole run. */
  readonly errors: number;
  /** The errors of this level. */
  readonly levelErrors: number;
  /** The time spent recalling in the whole run. */
  readonly timeMs: number;
  /** The time spent recalling this level. */
  readonly levelMs: number;
  /** Present once the player has given up. */
  readonly gaveUp?: true | undefined;
  /** The time of the last change. */
  readonly at: number;
}

/** A pick of the cell `row * cols + column`, counted from 0; or giving up. */
export type MemoryAction = { readonly type: 'pick'; readonly cell: number } | GiveUp;

/** What the player of the memory grid may know. */
export interface MemoryView {
  /** The stage of the level. */
  readonly phase: MemoryPhase;
  /** From 1. */
  readonly level: number;
  /** See {@link MemoryOptions.startLevel}. */
  readonly startLevel: number;
  /** See {@link MemoryOptions.mode}. */
  readonly mode: MemoryMode;
  /** See {@link MemoryOptions.look}. */
  readonly look: MemoryLook;
  /** The grid's height. */
  readonly rows: number;
  /** The grid's width. */
  readonly cols: number;
  /** How many cells this level asks for. */
  readonly targets: number;
  /** `null` in a level without decoys. */
  readonly cue: MemoryCue | null;
  /** The targets that are showing now. */
  readonly lit: readonly number[];
  /** The decoys that are showing now. */
  readonly decoys: readonly MemoryDecoy[];
  /** The right picks of this level, in the order made. */
  readonly found: readonly number[];
  /** Its wrong picks. A sequence drops them at the next right one, as they may yet be due. */
  readonly missed: readonly number[];
  /** The errors of the whole run. */
  readonly errors: number;
  /** The errors of this level. */
  readonly levelErrors: number;
  /** See {@link MemoryOptions.maxErrors}. */
  readonly maxErrors: number | null;
  /** See {@link MemoryOptions.recallMs}. */
  readonly recallMs: number | null;
  /** The time spent recalling this level, as of the last pick. */
  readonly levelMs: number;
  /** The game time at which this phase ends by itself, or `null` if it does not. */
  readonly endsAt: number | null;
  /** How the run ended, or `null` while it goes on and if it was given up. */
  readonly outcome: MemoryOutcome | null;
  /** Whether the player has given up. */
  readonly gaveUp: boolean;
}

/** What can happen in the memory grid. */
export type MemoryEvent =
  /** A level after the first began, or a level was cleared. */
  | { readonly type: 'level-started' | 'level-done'; readonly level: number }
  /** Cells lit up, as they do at each step of a sequence; or they went dark. */
  | { readonly type: 'showing' | 'recalling' }
  /** A pick was right, or wrong. */
  | { readonly type: 'found' | 'missed'; readonly cell: number }
  /** The player gave up. The run has no outcome, so this stands in place of `over`. */
  | GaveUp
  /** The run came to its own end. */
  | { readonly type: 'over'; readonly outcome: MemoryOutcome }
  | Rejected<'not-recalling' | 'off-grid' | 'already-picked' | 'game-over'>;

/**
 * What {@link memory} returns.
 *
 * Its score is `100,000 × cleared − 1,000 × min(errors, 99) + ⌊999 × par ÷ (par + timeMs)⌋`, where
 * `par` is `5,000 × cleared`, and 0 if no level is cleared.
 */
export type MemoryGame = Game<MemoryState, MemoryAction, MemoryView, MemoryEvent>;
