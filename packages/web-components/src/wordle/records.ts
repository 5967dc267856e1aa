import { noStatistics, parseStatistics, type Statistics, type WordleMode } from '@recreo/core';
import * as v from 'valibot';
import { Preferences } from '../storage/preferences.js';
import type { Shelf } from '../storage/shelf.js';
import { MODES } from './games-screen.js';

/** An unfinished game other than the one that the element opens on, and the day it was played on. */
interface Detour {
  readonly day: number | null;
  readonly on: number;
}

/** What a Wordle remembers of its player. It is read afresh each time, as another tab may write. */
export class Records {
  /** Stands for the word list, which has statistics of its own. */
  list = '';
  readonly preferences: Preferences<{ muted: boolean; mode: WordleMode; detour: Detour | null }>;

  constructor(private readonly shelf: Shelf) {
    this.preferences = new Preferences(shelf, {
      muted: v.fallback(v.boolean(), false),
      mode: v.fallback(v.picklist(MODES), 'normal'),
      detour: v.fallback(
        v.nullable(v.object({ day: v.nullable(v.number()), on: v.number() })),
        null,
      ),
    });
  }

  get statistics(): Statistics {
    return this.shelf.read(`statistics:${this.list}`, parseStatistics) ?? noStatistics;
  }

  set statistics(statistics: Statistics) {
    this.shelf.write(`statistics:${this.list}`, statistics);
  }
}
