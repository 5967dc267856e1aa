import { noStatistics, parseStatistics, type Statistics, type WordleMode } from '@recreo/core';
import { Preferences } from '../storage/preferences.js';
import type { ElementStorage } from '../storage/element-storage.js';
import { fieldsOf, flag, oneOf } from '../storage/stored-fields.js';
import { MODES } from './games-screen.js';
import type { Unfinished } from './opening.js';

function readUnfinished(stored: unknown): Unfinished | null {
  const { day, on } = fieldsOf(stored);
  return [day === null ? 0 : day, on].every(Number.isSafeInteger) ? (stored as Unfinished) : null;
}

/** What a Wordle remembers of its player. It is read afresh each time, as another tab may write. */
export class Records {
  readonly preferences: Preferences<{
    muted: boolean;
    mode: WordleMode;
    detour: Unfinished | null;
  }>;

  /** @param list - Stands for the word list, which has statistics of its own. */
  constructor(
    private readonly store: ElementStorage,
    readonly list: string,
  ) {
    this.preferences = new Preferences(store, {
      muted: flag,
      mode: oneOf(MODES),
      detour: readUnfinished,
    });
  }

  /** Its stored name is `detour`, which browsers already hold. */
  get unfinished(): Unfinished | null {
    return this.preferences.current.detour;
  }

  set unfinished(unfinished: Unfinished | null) {
    this.preferences.change({ detour: unfinished });
  }

  get statistics(): Statistics {
    return this.store.read(`statistics:${this.list}`, parseStatistics) ?? noStatistics;
  }

  /** Returns whether they were stored, and not only kept until the page is closed. */
  keep(statistics: Statistics): boolean {
    return this.store.write(`statistics:${this.list}`, statistics);
  }
}
