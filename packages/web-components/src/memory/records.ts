import {
  digest,
  type MemoryLook,
  type MemoryMode,
  type MemoryView,
  type Result,
} from '@recreo/core';
import {
  field,
  Preferences,
  type Fields,
  type LocalData,
  type StoredSession,
} from '@recreo/core/local';
import type { BoardGame } from '../authoring/index.js';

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

/** The best that a player has done at a level: the fewest errors, and then the least time. */
export interface Best {
  readonly level: number;
  readonly errors: number;
  readonly timeMs: number;
}

type Totals = Pick<Result, 'cleared' | 'errors' | 'timeMs'>;

interface Run extends Totals {
  readonly id: string;
}

/** An entry that names a look or a mode is shown only for that one. */
type OfKind = Partial<Pick<Choices, 'look' | 'mode'>>;

/** A player's results in the memory grid, where the page keeps them. */
export interface MemoryRecords {
  /** One for each level that has been cleared. */
  readonly bests: readonly (Best & OfKind)[];
  /** Oldest first. The run in `session` may be the last, or be left out: it is charted once. */
  readonly runs: readonly (Totals & OfKind)[];
}

interface Progress {
  readonly bests: readonly Best[];
  readonly runs: readonly Run[];
}

const TOTALS = ['cleared', 'errors', 'timeMs'] as const;

const hasPicks = ({ found }: MemoryView, { cleared, errors }: Result): boolean =>
  cleared + errors + found.length > 0;

const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

const PROGRESS: Fields<Progress> = {
  bests: field.listOf(({ level, errors, timeMs }) => areNumbers(level, errors, timeMs)),
  runs: field.listOf(({ cleared, errors, timeMs }) => areNumbers(cleared, errors, timeMs)),
};

/** What the memory grid remembers of its player. */
export class Records {
  /** Stands for the level table. With a look and a mode, it has results of its own. */
  table = '';
  readonly preferences: Preferences<Choices>;

  constructor(
    private readonly store: LocalData,
    private readonly external: () => MemoryRecords | null,
  ) {
    this.preferences = new Preferences<Choices>(store, {
      look: field.oneOf(LOOKS),
      mode: field.oneOf(MODES),
      practice: field.flag,
      slow: field.flag,
    });
  }

  /** The runs up to one that has ended. */
  runsUpTo({ view, result }: BoardGame<unknown, MemoryView>): readonly Totals[] {
    const { runs } = this.shown(view);
    const last = runs.at(-1);
    const isListed = TOTALS.every((name) => last?.[name] === result[name]);
    return !this.external() || isListed || !hasPicks(view, result) ? runs : [...runs, result];
  }

  /** The page's, or else this browser's. */
  shown(kind: Required<OfKind>): MemoryRecords {
    const external = this.external();
    if (!external) return this.progress(kind);
    const fits = ({ look = kind.look, mode = kind.mode }: OfKind): boolean =>
      look === kind.look && mode === kind.mode;
    return { bests: external.bests.filter(fits), runs: external.runs.filter(fits) };
  }

  private progress(kind: Pick<Choices, 'look' | 'mode'>): Progress {
    return this.store.readFields(this.nameOf(kind), PROGRESS);
  }

  /** The best result of a level is the one with the fewest errors, and then the fastest. */
  noteLevel(view: MemoryView): void {
    const { level, levelErrors: errors, levelMs: timeMs } = view;
    const progress = this.progress(view);
    const best = progress.bests.find((entry) => entry.level === level);
    if (best && (best.errors - errors || best.timeMs - timeMs) <= 0) return;
    const bests = [...progress.bests.filter((entry) => entry !== best), { level, errors, timeMs }];
    this.store.writeFields(this.nameOf(view), { ...progress, bests });
  }

  /** Counts a run that has ended or been cut short. One without a pick leaves no trace. */
  close(
    { view, result }: BoardGame<unknown, MemoryView>,
    own: Pick<StoredSession<never, never, never>, 'seed' | 'raise'> | null,
  ): void {
    const { cleared, errors, timeMs } = result;
    own?.raise('closed');
    if (!hasPicks(view, result)) return;
    // So that a run that ends in two tabs counts once.
    const id = digest([own?.seed ?? '', result]).slice(0, 10);
    const progress = this.progress(view);
    if (!progress.runs.some((run) => run.id === id)) {
      const runs = [...progress.runs, { id, cleared, errors, timeMs }].slice(-RUNS_KEPT);
      this.store.writeFields(this.nameOf(view), { ...progress, runs });
    }
  }

  private nameOf({ look, mode }: Pick<Choices, 'look' | 'mode'>): string {
    return `progress:${this.table}:${look}:${mode}`;
  }
}
