import {
  digest,
  MAX_DURATION_MS,
  memory,
  memoryLevels,
  type MemoryAction,
  type MemoryEvent,
  type MemoryLevel,
  type MemoryOptions,
  type MemoryView,
} from '@recreo/core';
import type { Plan } from '@recreo/core/local';
import { memoryPuzzle } from '@recreo/core/puzzles';
import { fixedList } from '../authoring/index.js';
import type { PageSetup } from '../authoring/puzzles.js';
import type { Choices, Records } from './records.js';

/** The options that go to the game as they are. */
export const RULES = [
  'levels',
  'startLevel',
  'mode',
  'look',
  'maxErrors',
  'recallMs',
  'pace',
] as const;

/** The element's options that decide the rules. */
export interface Settings extends Omit<MemoryOptions, 'rng'> {
  readonly seed: string | undefined;
}

/** Long enough for a screen reader to say each cell. */
const SLOWER = 10;

/** The runs that one set of options offers. The page's look and mode are where the player starts. */
export class Runs {
  readonly levels: readonly MemoryLevel[];
  private readonly given: MemoryOptions;
  private changes: Partial<Choices> = {};

  constructor(
    private readonly settings: Settings,
    readonly records: Records,
  ) {
    const { levels } = settings;
    this.given = Object.fromEntries(RULES.map((name) => [name, settings[name]]));
    memory(this.given);
    this.levels = levels ?? memoryLevels;
    records.table = levels ? digest(levels).slice(0, 12) : '';
  }

  get choices(): Choices {
    const stored = this.records.preferences.current;
    const { look = stored.look, mode = stored.mode } = this.settings;
    return { ...stored, look, mode, ...this.changes };
  }

  change(changes: Partial<Choices>): void {
    this.changes = { ...this.changes, ...changes };
    this.records.preferences.change(changes);
  }

  optionsFor(startLevel: number): MemoryOptions {
    const { look, mode, practice, slow } = this.choices;
    const options = {
      ...this.given,
      startLevel,
      look,
      mode,
      ...(practice && { maxErrors: null, recallMs: null }),
    };
    if (!slow) return options;
    const { pace } = memory(options).start('').rules;
    const slower = (ms: number, times: number): number => Math.min(ms * times, MAX_DURATION_MS);
    const { readyMs, perTargetMs, stepMs, showMs } = pace;
    return {
      ...options,
      pace: {
        ...pace,
        readyMs: slower(readyMs, 3),
        showMs: slower(showMs, 3),
        stepMs: slower(stepMs, 3),
        perTargetMs: slower(perTargetMs, SLOWER),
      },
    };
  }

  /** One run is kept for the page's options, whatever the player chose within them. */
  plan(level: number): Plan<MemoryAction, MemoryView, MemoryEvent> {
    const { seed } = this.settings;
    const key = digest({ ...this.given, seed }).slice(0, 16);
    return { game: memory(this.optionsFor(level)), keys: [key], seed, opens: 'saved' };
  }
}

/** Five levels a day, under the page's rules. A player's own choices would make results differ. */
export function puzzleSetup(
  settings: Settings & { readonly epoch: string | undefined },
): PageSetup {
  const rules: MemoryOptions = Object.fromEntries(RULES.map((name) => [name, settings[name]]));
  const { levels, epoch, seed } = settings;
  const list = fixedList(digest({ levels, epoch }).slice(0, 12));
  return { puzzle: memoryPuzzle(rules), list, rules, seed, hasOwnWords: true };
}
