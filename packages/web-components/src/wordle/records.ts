import { noStatistics, parseStatistics, type Statistics, type WordleMode } from '@recreo/core';
import { Preferences } from '../storage/preferences.js';
import type { Shelf } from '../storage/shelf.js';
import { fieldsOf, flag, oneOf } from '../storage/stored-fields.js';
import { MODES } from './games-screen.js';

/** An unfinished game other than the one that the element opens on, and the day it was played on. */
interface Detour {
  readonly day: number | null;
  readonly on: number;
}

function readDetour(stored: unknown): Detour | null {
  const { day, on } = fieldsOf(stored);
  return [day === null ? 0 : day, on].every(Number.isSafeInteger) ? (stored as Detour) : null;
}

/** What a Wordle remembers of its player. It is read afresh each time, as another tab may write. */
export class Records {
  /** Stands for the word list, which has statistics of its own. */
  list = '';
  readonly preferences: Preferences<{ muted: boolean; mode: WordleMode; detour: Detour | null }>;

  constructor(private readonly shelf: Shelf) {
    this.preferences = new Preferences(shelf, {
      muted: flag,
      mode: oneOf(MODES),
      detour: readDetour,
    });
  }

  get statistics(): Statistics {
    return this.shelf.read(`statistics:${this.list}`, parseStatistics) ?? noStatistics;
  }

  set statistics(statistics: Statistics) {
    this.shelf.write(`statistics:${this.list}`, statistics);
  }
}
