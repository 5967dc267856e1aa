import type { MemoryLook, MemoryMode, MemoryView, Result } from '@recreo/core';
import * as v from 'valibot';
import { Preferences } from '../storage/preferences.js';
import type { Shelf } from '../storage/shelf.js';

export const LOOKS = ['colors', 'shapes', 'pictures', 'plain'] as const;
export const MODES = ['pattern', 'sequence'] as const;
/** More than the chart shows, so that a longer one could. */
const RUNS_KEPT = 100;

export interface Choices {
  readonly look: MemoryLook;
  readonly mode: MemoryMode;
  readonly practice: boolean;
  readonly slow: boolean;
}

export interface Best {
  readonly level: number;
  readonly errors: number;
  readonly timeMs: number;
}

const progressSchema = () =>
  v.object({
    format: v.literal(1),
    bests: v.fallback(
      v.array(v.object({ level: v.number(), errors: v.number(), timeMs: v.number() })),
      [],
    ),
    runs: v.fallback(
      v.array(
        v.object({ id: v.string(), cleared: v.number(), errors: v.number(), timeMs: v.number() }),
      ),
      [],
    ),
  });

type Progress = v.InferOutput<ReturnType<typeof progressSchema>>;

/** What the memory grid remembers of its player. */
export class Records {
  /** Stands for the level table. With a look and a mode, it has results of its own. */
  table = '';
  readonly preferences: Preferences<Choices>;

  constructor(private readonly shelf: Shelf) {
    this.preferences = new Preferences<Choices>(shelf, {
      look: v.fallback(v.picklist(LOOKS), 'colors'),
      mode: v.fallback(v.picklist(MODES), 'pattern'),
      practice: v.fallback(v.boolean(), false),
      slow: v.fallback(v.boolean(), false),
    });
  }

  progress(kind: Pick<Choices, 'look' | 'mode'>): Progress {
    return this.shelf.readFields(this.nameOf(kind), progressSchema());
  }

  /** The best result of a level is the one with the fewest errors, and then the fastest. */
  noteLevel(view: MemoryView): void {
    const { level, levelErrors: errors, levelMs: timeMs } = view;
    const progress = this.progress(view);
    const best = progress.bests.find((entry) => entry.level === level);
    if (best && (best.errors - errors || best.timeMs - timeMs) <= 0) return;
    progress.bests = [
      ...progress.bests.filter((entry) => entry !== best),
      { level, errors, timeMs },
    ];
    this.shelf.write(this.nameOf(view), progress);
  }

  /** @param id - Tells runs apart, so that one that ends in two tabs counts once. */
  noteRun(view: MemoryView, id: string, { cleared, errors, timeMs }: Result): void {
    const progress = this.progress(view);
    if (progress.runs.some((run) => run.id === id)) return;
    progress.runs = [...progress.runs, { id, cleared, errors, timeMs }].slice(-RUNS_KEPT);
    this.shelf.write(this.nameOf(view), progress);
  }

  private nameOf({ look, mode }: Pick<Choices, 'look' | 'mode'>): string {
    return `progress:${this.table}:${look}:${mode}`;
  }
}
