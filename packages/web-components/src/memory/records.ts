import {
  digest,
  type MemoryLook,
  type MemoryMode,
  type MemoryView,
  type Result,
} from '@recreo/core';
import type { Table } from '../element/board.js';
import { Preferences } from '../storage/preferences.js';
import type { Shelf } from '../storage/shelf.js';
import { flag, listOf, oneOf, type Fields } from '../storage/stored-fields.js';
import { StoredSession } from '../storage/stored-session.js';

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

interface Run extends Pick<Result, 'cleared' | 'errors' | 'timeMs'> {
  readonly id: string;
}

interface Progress {
  readonly bests: readonly Best[];
  readonly runs: readonly Run[];
}

const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

const PROGRESS: Fields<Progress> = {
  bests: listOf(({ level, errors, timeMs }) => areNumbers(level, errors, timeMs)),
  runs: listOf(({ cleared, errors, timeMs }) => areNumbers(cleared, errors, timeMs)),
};

/** What the memory grid remembers of its player. */
export class Records {
  /** Stands for the level table. With a look and a mode, it has results of its own. */
  table = '';
  readonly preferences: Preferences<Choices>;

  constructor(private readonly shelf: Shelf) {
    this.preferences = new Preferences<Choices>(shelf, {
      look: oneOf(LOOKS),
      mode: oneOf(MODES),
      practice: flag,
      slow: flag,
    });
  }

  progress(kind: Pick<Choices, 'look' | 'mode'>): Progress {
    return this.shelf.readFields(this.nameOf(kind), PROGRESS);
  }

  /** The best result of a level is the one with the fewest errors, and then the fastest. */
  noteLevel(view: MemoryView): void {
    const { level, levelErrors: errors, levelMs: timeMs } = view;
    const progress = this.progress(view);
    const best = progress.bests.find((entry) => entry.level === level);
    if (best && (best.errors - errors || best.timeMs - timeMs) <= 0) return;
    const bests = [...progress.bests.filter((entry) => entry !== best), { level, errors, timeMs }];
    this.shelf.writeFields(this.nameOf(view), { ...progress, bests });
  }

  /** Counts a run that has ended or been cut short. One without a pick leaves no trace. */
  close(session: Table<never, MemoryView>): void {
    const { view, result } = session;
    const { cleared, errors, timeMs } = result;
    if (cleared + errors + view.found.length === 0) return;
    const own = session instanceof StoredSession ? session : null;
    // So that a run that ends in two tabs counts once.
    const id = digest([own?.seed ?? '', result]).slice(0, 10);
    const progress = this.progress(view);
    if (!progress.runs.some((run) => run.id === id)) {
      const runs = [...progress.runs, { id, cleared, errors, timeMs }].slice(-RUNS_KEPT);
      this.shelf.writeFields(this.nameOf(view), { ...progress, runs });
    }
    own?.raise('closed');
  }

  private nameOf({ look, mode }: Pick<Choices, 'look' | 'mode'>): string {
    return `progress:${this.table}:${look}:${mode}`;
  }
}
